import { sectionKeys } from "virtual:kinds-summary";
import type { NamedTopic } from "../api/learning";
import type { Kind, Literal } from "../api/types";
import type { Picked } from "../kinds/definition";
import { byKind, KINDS } from "../kinds/names";
import { definitionOf, hasWords } from "../kinds/registry";
import { normalised, type Listed, type Typed } from "../topics/typed";
import { isRecord, readStored, writeStored } from "../ui/storage";

const OWN_TOPICS_KEPT = 20;

/** The value of each of a kind's options and, if it has words, its topics. */
interface KindChoices {
  topics?: string[];
  [option: string]: Literal | string[] | undefined;
}

/** What was last chosen for each kind. */
export interface Choices extends Record<Kind, KindChoices> {
  /** Topics in free text, the oldest first. A kind's `topics` holds those that are chosen, among its ids. */
  ownTopics: string[];
  /** Topics that were picked by id, with their names, so that the first page needs no library to show them. */
  libraryTopics: Listed[];
  /** The kinds whose difficulty is left to the server. Each keeps its own for when that cannot be. */
  forYou: Kind[];
}

/** A kind's options, with what kinds.json says of each. */
export function optionsOf(kind: Kind) {
  return definitionOf(kind).options.map(({ name, own, initial, allows, hint }) => {
    const key = sectionKeys[kind][name];
    const { label = name, choices = [] } = own ?? key ?? {};
    return { name, label, choices, initial: initial ?? key?.default ?? "", allows, hint };
  });
}

/** The value of each of a kind's options. One that is not among its allowed choices gives way to the initial one. */
export function pickedIn(values: Record<string, unknown>, kind: Kind): Picked {
  const picked: Picked = {};
  for (const { name, choices, initial, allows } of optionsOf(kind)) {
    const chosen = choices.find(({ value }) => value === values[name] && allows?.(value, picked) !== false);
    picked[name] = chosen?.value ?? initial;
  }
  return picked;
}

export const topicsOf = (choices: Choices, kind: Kind) => choices[kind].topics ?? [];

const fields = (value: unknown) => (isRecord(value) ? value : {});
const names = (value: unknown) => (Array.isArray(value) ? value.filter((name) => typeof name === "string") : []);
const isListed = (value: unknown): value is Listed =>
  isRecord(value) && typeof value.id === "string" && typeof value.name === "string";

/** Keeps each choice that is valid, and gives the others their usual value. */
export function parseChoices(stored: Record<string, unknown>): Choices {
  const choicesFor = (kind: Kind): KindChoices => {
    const own = fields(stored[kind]);
    return { ...(hasWords(kind) && { topics: names(own.topics) }), ...pickedIn(own, kind) };
  };
  return {
    ownTopics: names(stored.ownTopics),
    libraryTopics: Array.isArray(stored.libraryTopics) ? stored.libraryTopics.filter(isListed) : [],
    forYou: KINDS.filter((kind) => names(stored.forYou).includes(kind)),
    ...byKind(choicesFor),
  };
}

/** Chooses the topics that were typed. Beyond those kept, the oldest that are not chosen are forgotten. */
export function withTopics(choices: Choices, kind: Kind, { chosen, added }: Typed): Choices {
  const next = {
    ...choices,
    [kind]: { ...choices[kind], topics: [...new Set([...topicsOf(choices, kind), ...chosen])] },
  };
  const inUse = KINDS.flatMap((each) => topicsOf(next, each));
  const stays = (topic: string, at: number, all: unknown[]) =>
    at >= all.length - OWN_TOPICS_KEPT || inUse.includes(topic);
  return {
    ...next,
    ownTopics: [...choices.ownTopics, ...added].filter(stays),
    libraryTopics: choices.libraryTopics.filter(({ id }, at, all) => stays(id, at, all)),
  };
}

/** Chooses topics that the server named, in the spelling that they were typed in, if they were. */
export function withNamed(choices: Choices, kind: Kind, topics: NamedTopic[]): Choices {
  const typed = (topic: string) => choices.ownTopics.find((own) => normalised(own) === topic);
  const picked = topics
    .filter(({ topic, listed }) => listed && !choices.libraryTopics.some(({ id }) => id === topic))
    .map(({ topic, name }) => ({ id: topic, name }));
  return withTopics({ ...choices, libraryTopics: [...choices.libraryTopics, ...picked] }, kind, {
    chosen: topics.map(({ topic, listed }) => (listed ? topic : (typed(topic) ?? topic))),
    added: topics.filter(({ topic, listed }) => !listed && !typed(topic)).map(({ topic }) => topic),
  });
}

/** Chooses these topics and no others. */
export const withOnly = (choices: Choices, kind: Kind, topics: NamedTopic[]) =>
  withNamed({ ...choices, [kind]: { ...choices[kind], topics: [] } }, kind, topics);

export function withoutTopic(choices: Choices, topic: string): Choices {
  const others = (topics: string[] | undefined) => topics?.filter((other) => other !== topic);
  return {
    ...choices,
    ownTopics: others(choices.ownTopics) ?? [],
    libraryTopics: choices.libraryTopics.filter(({ id }) => id !== topic),
    ...byKind((kind) => ({ ...choices[kind], topics: others(choices[kind].topics) })),
  };
}

/** Lasts for the visit, where storage is blocked. */
let unsaved: Choices | undefined;

export const loadChoices = () => unsaved ?? readStored("choices", parseChoices) ?? parseChoices({});

export function saveChoices(choices: Choices): void {
  unsaved = writeStored("choices", choices) ? undefined : choices;
}

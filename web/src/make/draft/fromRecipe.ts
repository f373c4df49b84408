/** From a recipe that the server has parsed to a draft. A key with no field is kept, and sent back as it came. */
import * as v from "valibot";
import type { Key } from "../../api/types";
import { STARTING_KIND } from "../../kinds/forMake";
import { isRecord } from "../../ui/storage";
import { BOOK_KEYS, fieldValue, optionKeys, READING_CHOICES } from "../keys";
import { editsIn } from "./edits";
import {
  DirectionSchema,
  KindSchema,
  type BookDraft,
  type Entry,
  type SectionDraft,
  type Settings,
  type Values,
  type WordList,
} from "./schema";
import { newSection } from "./section";
import { compact, without } from "./values";
import { givenWords, NO_WORDS } from "./words";

type Keys = Record<string, unknown>;

const FILE_KEYS = ["words_file", "clues_file"] as const;

/** The uploads of the draft that it replaces stay known, since a recipe downloaded from here names them. */
export function draftFromRecipe(recipe: object, earlier: BookDraft): BookDraft {
  const { section, page, ...keys } = keysOf(recipe);
  const [list, others] = editsIn(keys);
  const [settings, kept]: [Settings, Keys] = split(BOOK_KEYS, others);
  let nextId = earlier.nextId;
  const sections = tables(section).map((table) => sectionFrom(table, nextId++));
  const pages = tables(page).map(({ title, text, back, picture }) => ({
    id: nextId++,
    title: textOf(title),
    text: textOf(text) ?? "",
    back: back === true,
    ...compact({ picture: textOf(picture) }),
  }));
  const seed = settings.seed ?? earlier.settings.seed;
  return {
    version: 1,
    settings: { ...settings, seed },
    sections,
    pages,
    uploads: earlier.uploads,
    kept,
    nextId,
    ...(list.length > 0 && { edits: { list } }),
  };
}

function sectionFrom({ kind: given, ...keys }: Keys, id: number): SectionDraft {
  const kind = v.is(KindSchema, given) ? given : STARTING_KIND;
  const [options, rest] = split(optionKeys(kind), keys);
  const section = { ...newSection(id, kind), options, kept: rest };

  const key = FILE_KEYS.find((key) => typeof rest[key] === "string");
  if (key) {
    // A sheet or a column may be given by its number.
    const asText = READING_CHOICES.map((choice) => [choice, textOf(rest[choice])] as const);
    const choices = compact(Object.fromEntries(asText));
    return {
      ...section,
      words: { ...NO_WORDS, choices },
      wantedFile: { key, path: String(rest[key]) },
      kept: without(rest, [key, ...Object.keys(choices)]),
    };
  }
  if (Array.isArray(rest.words)) {
    return { ...section, words: givenWords([listFrom({ words: rest.words })]), kept: without(rest, ["words"]) };
  }
  if (Array.isArray(rest.lists)) {
    return { ...section, words: givenWords(tables(rest.lists).map(listFrom)), kept: without(rest, ["lists"]) };
  }
  if (typeof rest.subject === "string") {
    return { ...section, source: "subject", subject: rest.subject, kept: without(rest, ["subject"]) };
  }
  const from = "theme" in rest ? "theme" : "topic";
  const topics = [
    ...new Set(
      textOf(rest[from])
        ?.split(",")
        .map((topic) => topic.trim()),
    ),
  ];
  const ownTopics = from === "topic" ? topics : [];
  return { ...section, source: "topics", topics, ownTopics, kept: without(rest, [from]) };
}

function listFrom({ title, fact, chapter, message, source, words }: Keys): WordList {
  const about = compact({
    title: textOf(title),
    fact: textOf(fact),
    chapter: textOf(chapter),
    message: textOf(message),
    source: textOf(source),
  });
  return { ...about, words: Array.isArray(words) ? words.map(entryFrom) : [] };
}

function entryFrom(item: unknown): Entry {
  if (!isRecord(item)) return { word: textOf(item) ?? "" };
  const direction = v.is(DirectionSchema, item.direction) ? item.direction : undefined;
  const about = compact({ clue: textOf(item.clue), clue_source: textOf(item.clue_source), direction });
  return { word: textOf(item.word) ?? "", ...about };
}

/** Parts a table into the keys that the form has a field for, and the rest. */
function split(fields: Key[], table: Keys): [Values, Keys] {
  const values: Values = {};
  for (const key of fields) {
    const value = fieldValue(key, table[key.name]);
    if (value !== undefined) values[key.name] = value;
  }
  return [values, without(table, Object.keys(values))];
}

/** The keys that are set. An empty footer is a choice. */
const keysOf = (table: object): Keys => compact(table as Keys, ["footer"]);

function tables(value: unknown): Keys[] {
  return Array.isArray(value) ? value.filter(isRecord).map(keysOf) : [];
}

function textOf(value: unknown): string | undefined {
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/** One section of a book's draft. */
import type { Kind } from "../../api/types";
import type { Preset } from "../../kinds/definition";
import { hasWords } from "../../kinds/registry";
import type { Typed } from "../../topics/typed";
import { keyNamed, optionKeys } from "../keys";
import { ownInputOf } from "./ownInput";
import type { SectionDraft, Values, WordList } from "./schema";
import { SUBJECT_COUNT } from "./subject";
import { compact, without } from "./values";
import { filledLists, forOtherKind, givenWords, NO_WORDS, wordsReducer, type WordsAction } from "./words";

export type SectionAction =
  | { type: "kindChosen"; kind: Kind }
  | { type: "optionsChanged"; change: Values }
  | { type: "sourceChosen"; source: SectionDraft["source"] }
  | { type: "topicToggled"; topic: string }
  | { type: "topicsTyped"; typed: Typed }
  | { type: "topicOffered"; topic: string; replaces: "typed" | "all" }
  | { type: "subjectChosen"; subject: string | undefined }
  | { type: "writingChanged"; writing: SectionDraft["writing"] }
  | { type: "words"; action: WordsAction }
  | { type: "presetLoaded"; preset: Preset }
  | { type: "keyDropped"; key: string };

export function newSection(id: number, kind: Kind): SectionDraft {
  return { id, kind, options: {}, source: "own", topics: [], words: NO_WORDS, kept: {} };
}

export function sectionReducer(section: SectionDraft, action: SectionAction): SectionDraft {
  switch (action.type) {
    case "kindChosen":
      return action.kind === section.kind ? section : withKind(section, action.kind);
    case "optionsChanged":
      return {
        ...section,
        options: { ...section.options, ...action.change },
        kept: without(section.kept, Object.keys(action.change)),
      };
    case "sourceChosen":
      return { ...section, source: action.source };
    case "topicToggled": {
      const others = section.topics.filter((topic) => topic !== action.topic);
      return { ...section, topics: others.length < section.topics.length ? others : [...others, action.topic] };
    }
    case "topicsTyped":
      return {
        ...section,
        topics: [...new Set([...section.topics, ...action.typed.chosen])],
        ownTopics: [...(section.ownTopics ?? []), ...action.typed.added],
      };
    case "topicOffered": {
      const listed =
        action.replaces === "all" ? [] : section.topics.filter((topic) => !section.ownTopics?.includes(topic));
      return { ...section, topics: [...new Set([...listed, action.topic])] };
    }
    case "subjectChosen":
      return { ...section, subject: action.subject };
    case "writingChanged":
      return { ...section, writing: action.writing };
    case "words":
      return withWords(section, action.action);
    case "presetLoaded": {
      const { kind, options, words } = action.preset;
      return {
        ...section,
        kind,
        options: { ...carriedOver(section, kind), ...options },
        words: { ...givenWords([{ words }]), text: section.words.text },
        wantedFile: undefined,
      };
    }
    case "keyDropped":
      return { ...section, kept: without(section.kept, [action.key]) };
  }
}

function withKind(section: SectionDraft, kind: Kind): SectionDraft {
  return { ...section, kind, options: carriedOver(section, kind), words: forOtherKind(section.words) };
}

/** The options that mean the same to another kind, and of their choices only those that it has. */
function carriedOver({ kind, options }: SectionDraft, other: Kind): Values {
  const carried = optionKeys(other).map(({ name, takes }) => {
    const value = keyNamed(optionKeys(kind), name)?.takes.type === takes.type ? options[name] : undefined;
    const isOffered = (item: unknown) => !("choices" in takes) || takes.choices.some((choice) => choice.value === item);
    return [name, Array.isArray(value) ? value.filter(isOffered) : isOffered(value) ? value : undefined] as const;
  });
  return compact(Object.fromEntries(carried));
}

function withWords(section: SectionDraft, action: WordsAction): SectionDraft {
  const words = wordsReducer(section.words, action);
  const givesWords = action.type === "fileChosen" || action.type === "typed" || action.type === "editingBegan";
  if (!section.wantedFile || !givesWords) return { ...section, words };
  // The recipe's reading choices are for the file that it named, whatever that is called now.
  const choices = action.type === "fileChosen" ? section.words.choices : {};
  return { ...section, words: { ...words, choices }, wantedFile: undefined };
}

/** Whether some of its chosen topics are in free text, which a recipe gives as `topic` and not `theme`. */
export function hasOwnTopic({ kind, source, topics, ownTopics = [] }: SectionDraft): boolean {
  return hasWords(kind) && source === "topics" && topics.some((topic) => ownTopics.includes(topic));
}

/** The subject that its words come from, or no text. */
export function subjectOf({ kind, source, subject = "" }: SectionDraft): string {
  return hasWords(kind) && source === "subject" ? subject.trim() : "";
}

/** What a model must write for its subject. A class shares one list. */
export function listsWanted(section: SectionDraft, isWorksheet: boolean): { subject: string; count: number } {
  return { subject: subjectOf(section), count: isWorksheet ? 1 : puzzleCount(section, false) };
}

export function isWritten(section: SectionDraft, isWorksheet: boolean): boolean {
  const { writing } = section;
  const { subject, count } = listsWanted(section, isWorksheet);
  return writing?.subject === subject && writing.count === count && writing.job === undefined;
}

export function isUnread({ kind, source, words }: SectionDraft): boolean {
  return hasWords(kind) && source === "own" && words.isStale;
}

export function isRereading(section: SectionDraft): boolean {
  return isUnread(section) && section.words.lists.length > 0;
}

/** The own lists that the section uses. A class gets the same words, so it uses only the list that is shown. */
export function listsInUse({ kind, source, words: { lists, shown } }: SectionDraft, isWorksheet: boolean): WordList[] {
  if (!hasWords(kind) || source !== "own") return [];
  return filledLists(isWorksheet ? lists.slice(shown, shown + 1) : lists);
}

/** Whether one list goes whole into several puzzles, which a class wants and a book seldom does. */
export function repeatsItself(section: SectionDraft): boolean {
  const isOneList = listsInUse(section, false).length === 1;
  return isOneList && section.options.words_per_puzzle === undefined && puzzleCount(section, false) > 1;
}

/** Whether a file that only the server reads decides how many puzzles there are. */
export function isCountOpen(section: SectionDraft): boolean {
  const own = ownInputOf(section);
  return own !== undefined && own.count === undefined && section.options.count === undefined;
}

/** How many puzzles the section makes, by the server's own defaults. Where that is open, it is the fewest. */
export function puzzleCount(section: SectionDraft, isWorksheet: boolean): number {
  const own = ownInputOf(section);
  if (section.options.count !== undefined && !own?.fixesCount) return section.options.count;
  if (own) return own.count ?? 1;
  if (isWorksheet) return 1;
  if (hasWords(section.kind) && section.source === "subject") return SUBJECT_COUNT;
  const lists = listsInUse(section, false).length;
  return lists > 1 || isOnePicked(section) ? lists : Number(keyNamed(optionKeys(section.kind), "count")?.default);
}

/** Whether “Only these lists” has picked a single list, which then makes a single puzzle. */
export function isOnePicked(section: SectionDraft): boolean {
  return section.words.choices.lists !== undefined && listsInUse(section, false).length === 1;
}

// A recipe's keys, as the server declares them. Only Make may import this: it loads the whole of kinds.json.
import declared from "../../kinds.json";
import type { Key, Kind, ReadingQuery, Schemas } from "../api/types";
import { byKind, KINDS } from "../kinds/names";

const { kinds, book } = declared as unknown as Schemas["Kinds"];

/** What a field holds. A key that takes one value or several always has an array. */
export type Value = string | number | boolean | string[];

/** The keys that say where words come from, and how a file of them is read. The words' editor stands for them. */
const WORD_SOURCES = ["words_file", "clues_file", "theme", "topic", "subject"];
export const READING_CHOICES = [
  "layout",
  "lists",
  "sheet",
  "word_column",
  "clue_column",
  "title_column",
] as const satisfies (keyof ReadingQuery)[];

/** Edits are made in the preview. */
const hasField = ({ takes, group }: Key) => takes.type !== "data" && group !== "editing";
const isOption = (key: Key) => hasField(key) && ![...WORD_SOURCES, ...READING_CHOICES].includes(key.name);

const SECTION_KEYS = byKind((kind) => kinds.find((each) => each.kind === kind)?.keys ?? []);

export const sectionKeys = (kind: Kind) => SECTION_KEYS[kind];

/** The keys of a section that each have a field. */
export const optionKeys = (kind: Kind) => sectionKeys(kind).filter(isOption);

/** The same for a puzzle that stands alone, which always prints in the usual look. */
export const puzzleKeys = (kind: Kind) =>
  optionKeys(kind).filter((key) => !isOfLook(key) && key.name !== "count" && key.name !== "puzzles_per_page");

/** The keys of a whole book that each have a field. */
export const BOOK_KEYS = book.filter(hasField);

/** Whether a section's key says how it prints, in place of the book's key of that name. */
export const isOfLook = ({ group }: Key) => group === "printing";

export const ANY_SECTION_KEYS = KINDS.flatMap(sectionKeys);

export const keyNamed = (keys: Key[], name: string) => keys.find((key) => key.name === name);

/** Those of the keys that are named, in the order of the names. */
export const keysNamed = (keys: Key[], names: readonly string[]) => names.flatMap((name) => keyNamed(keys, name) ?? []);

export const keysExcept = (keys: Key[], names: readonly string[]) => keys.filter(({ name }) => !names.includes(name));

/** The kinds that have a use for one of the book's keys. None means that it does not depend on the kind. */
export const kindsUsing = ({ name }: Key) =>
  kinds.filter(({ book_keys }) => book_keys.includes(name)).map(({ kind }) => kind);

const takesSeveral = ({ takes }: Key) => ["ramp", "texts", "files", "pictures"].includes(takes.type);

/** Whether a value is of the type that a key's field holds. Its range is the server's to judge. */
export function isTypeOf(key: Key, value: unknown): value is Value {
  const { takes } = key;
  if (takesSeveral(key)) return Array.isArray(value) && value.every((item) => typeof item === "string");
  if (takes.type === "choice") return takes.choices.some((choice) => typeof choice.value === typeof value);
  if (takes.type === "switch") return typeof value === "boolean";
  return typeof value === ("max" in takes ? "number" : "string");
}

/** A recipe's or a fix's value as the key's field holds it, if it can. */
export function fieldValue(key: Key, given: unknown): Value | undefined {
  if (key.takes.type === "name" && typeof given === "number") return String(given);
  const value = takesSeveral(key) && typeof given === "string" ? [given] : given;
  return isTypeOf(key, value) ? value : undefined;
}

/** The shapes of Make's drafts. They are stored in the browser, so a field may be added but never changed. */
import * as v from "valibot";
import { isDiagnostic } from "../../api/error";
import type { Diagnostic, Key } from "../../api/types";
import { KINDS } from "../../kinds/names";
import { WORD_KINDS } from "../../kinds/registry";
import { isRecord } from "../../ui/storage";
import { ANY_SECTION_KEYS, BOOK_KEYS, isTypeOf, READING_CHOICES, type Value } from "../keys";

const text = v.optional(v.string());
const number = v.optional(v.number());
const flag = v.optional(v.boolean());
const texts = v.optional(v.array(v.string()));
/** Recipe keys that the form has no field for, passed on as they came. */
const kept = v.record(v.string(), v.unknown());

export const DirectionSchema = v.picklist(["horizontal", "vertical", "diagonal"]);
export const KindSchema = v.picklist(KINDS);

/** Fields by their recipe keys. Which keys there are is in kinds.json, so the types name only those that code reads. */
export interface Values {
  [key: string]: Value | undefined;
  title?: string;
  count?: number;
}

export interface Settings extends Values {
  seed?: number;
  worksheet?: boolean;
  final?: boolean;
  trim?: string;
  style?: string;
  footer?: string;
  block?: string[];
  cover_art?: string;
  cover_colour?: string;
}

/** A key that is not among `keys` is a later release's. It is kept, and never sent. */
function valuesOf<T extends Values>(keys: Key[]) {
  const isSound = ([name, value]: [string, unknown]) => {
    const named = keys.filter((key) => key.name === name);
    return value === undefined || named.length === 0 || named.some((key) => isTypeOf(key, value));
  };
  return v.custom<T>((values) => isRecord(values) && Object.entries(values).every(isSound));
}

const OptionsSchema = valuesOf<Values>(ANY_SECTION_KEYS);
const DiagnosticSchema = v.custom<Diagnostic>(isDiagnostic);
/** The first release stored only `warnings`, which are text. */
const warnings = { warnings: v.array(v.string()), diagnostics: v.optional(v.array(DiagnosticSchema)) };

// `source` and `clue_source` say that a model wrote the text. They outlast edits, since KDP still asks about it.
const EntrySchema = v.object({
  word: v.string(),
  clue: text,
  clue_source: text,
  direction: v.optional(DirectionSchema),
});
const ListSchema = v.object({
  title: text,
  fact: text,
  chapter: text,
  message: text,
  source: text,
  words: v.array(EntrySchema),
});

const ChoicesSchema = v.object(v.entriesFromList(READING_CHOICES, text));

const WordsSchema = v.object({
  /** What was pasted. It is set aside, not erased, while the words come from a file. */
  text: v.string(),
  fileName: text,
  /** The bytes of that file, if it is small. */
  fileCopy: text,
  choices: ChoicesSchema,
  /** Whether the text, the file or the choices have changed since `lists` was read from them. */
  isStale: v.boolean(),
  /** Whether `lists` is edited in place, and so no longer follows the text or the file. */
  isEditing: v.boolean(),
  lists: v.array(ListSchema),
  shown: v.number(),
  ...warnings,
});

/** By the path that the server gave each. `expiresAt` is in Unix seconds, but a book keeps its uploads beyond that. */
const UploadsSchema = v.record(v.string(), v.object({ name: v.string(), expiresAt: v.number() }));

export const PuzzleDraftSchema = v.object({
  version: v.literal(1),
  kind: v.picklist(WORD_KINDS),
  options: OptionsSchema,
  words: WordsSchema,
  uploads: UploadsSchema,
  /** The puzzle last made, and a fingerprint of its request that tells when the draft has moved on. */
  made: v.optional(
    v.object({
      id: v.string(),
      fingerprint: v.number(),
      ...warnings,
      betterSize: number,
      printProblem: text,
      printDiagnostic: v.optional(DiagnosticSchema),
    }),
  ),
});

const SectionSchema = v.object({
  id: v.number(),
  kind: KindSchema,
  options: OptionsSchema,
  source: v.picklist(["topics", "own", "subject"]),
  topics: v.array(v.string()),
  /** Topics in free text. `topics` holds those that are chosen, among its ids. */
  ownTopics: texts,
  /** The id of one of the library's subjects, or any text where the server has a model of its own. */
  subject: text,
  /** The lists that that model was last asked for, with its job until they are written. */
  writing: v.optional(v.object({ subject: v.string(), count: v.number(), job: text })),
  words: WordsSchema,
  /** The word file that a loaded recipe names, until the user gives it or other words. */
  wantedFile: v.optional(v.object({ key: v.picklist(["words_file", "clues_file"]), path: v.string() })),
  kept,
});

const TextPageSchema = v.object({ id: v.number(), title: text, text: v.string(), back: flag, picture: text });

const EditSchema = v.variant("type", [
  v.object({ type: v.literal("drop"), number: v.number(), title: text }),
  v.object({ type: v.literal("redo"), number: v.number() }),
  // `to` counts dropped puzzles too. A recipe's moves are pinned all at once, and the user's follow one by one.
  v.object({ type: v.literal("move"), number: v.number(), to: v.number(), isPinned: flag }),
  v.object({ type: v.literal("replace"), number: v.number(), old: v.string(), word: v.string(), clue: text }),
]);

export const BookDraftSchema = v.object({
  version: v.literal(1),
  settings: valuesOf<Settings>(BOOK_KEYS),
  sections: v.array(SectionSchema),
  pages: v.array(TextPageSchema),
  uploads: UploadsSchema,
  /** The paths of uploads that the server has said it no longer has. */
  lostUploads: texts,
  kept,
  nextId: v.number(),
  /** With the basis of the puzzles that they were made on. A loaded recipe's have none until it has all its files. */
  edits: v.optional(v.object({ list: v.array(EditSchema), basis: number })),
  /** The book last ordered, and a fingerprint of its recipe that tells when the draft has moved on. */
  job: v.optional(v.object({ id: v.string(), fingerprint: v.number() })),
});

export type Direction = v.InferOutput<typeof DirectionSchema>;
export type Entry = v.InferOutput<typeof EntrySchema>;
export type WordList = v.InferOutput<typeof ListSchema>;
export type Choices = v.InferOutput<typeof ChoicesSchema>;
export type Words = v.InferOutput<typeof WordsSchema>;
export type Uploads = v.InferOutput<typeof UploadsSchema>;
export type PuzzleDraft = v.InferOutput<typeof PuzzleDraftSchema>;
export type SectionDraft = v.InferOutput<typeof SectionSchema>;
export type TextPageDraft = v.InferOutput<typeof TextPageSchema>;
export type Edit = v.InferOutput<typeof EditSchema>;
export type BookDraft = v.InferOutput<typeof BookDraftSchema>;

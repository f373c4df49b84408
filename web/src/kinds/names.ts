// The kinds that the server has, and what they are called. This loads no kind's folder.
import { levels, names } from "virtual:kinds-summary";
import type { Kind } from "../api/types";
import { capitalised } from "../ui/text";

export const KINDS = names.map(({ kind }) => kind);

/** How many levels each kind has. */
export const LEVELS = levels;

export function byKind<T>(valueOf: (kind: Kind) => T): Record<Kind, T> {
  return Object.fromEntries(KINDS.map((kind) => [kind, valueOf(kind)])) as Record<Kind, T>;
}

const namesOf = (kind: Kind) => names.find((each) => each.kind === kind) ?? { name: kind, plural: kind };

const PROPER_NAMES = ["Star Battle"];

/** The server's names are for headings in print. On screen, only a proper name keeps its capitals. */
const inSentence = (name: string) => (PROPER_NAMES.includes(name) ? name : name.toLowerCase());

export const sentenceCase = (name: string) => capitalised(inSentence(name));

export const KIND_NAMES = byKind((kind) => sentenceCase(namesOf(kind).name));

/** As in the middle of a sentence. */
export const nounOf = (kind: Kind) => inSentence(namesOf(kind).name);

/** As in a book's title. */
export const pluralOf = (kind: Kind) => namesOf(kind).plural;

/** A kind's entry among the files that `import.meta.glob` found in the kinds' folders. */
export function partOf<T>(found: Record<string, T>, kind: Kind): T {
  const part = Object.entries(found).find(([path]) => path.startsWith(`./${kind}/`))?.[1];
  if (part === undefined) throw new Error(`src/kinds/${kind} lacks one of the files that definition.ts lists.`);
  return part;
}

/** What a book's puzzles and their numbers follow from. Edits hold only while that stays the same. */
import type { Recipe } from "../../api/types";
import { hasWords } from "../../kinds/registry";
import { BOOK_KEYS } from "../keys";
import { editKeys } from "./edits";
import { fingerprintOf } from "./fingerprint";
import type { BookDraft } from "./schema";
import { without } from "./values";

type Section = NonNullable<Recipe["section"]>[number];

/** These change no puzzle. A key that is in neither list is taken to change them all. */
export const HARMLESS = [
  ...["title", "author", "footer", "phrases", "page", "final", "allow_repeats", "strict"],
  ...["paper", "blank_backs", "grey_blocks", "case", "sort_words"],
  ...BOOK_KEYS.filter(({ group }) => group === "cover" || group === "front-matter").map(({ name }) => name),
];

/** These set a grid's room or its need of clues, and so which words are drawn for it. */
const OF_THE_PAGE = [
  ...["trim", "binding", "bleed", "style", "font", "large_print", "illustration", "border"],
  ...["keys", "keys_per_page", "word_bank", "show", "pictures"],
];

/** Whether the server chooses its words, where otherwise each puzzle has the whole of a list. */
function drawsWords(section: Section): boolean {
  const isWhole =
    ("words" in section || "lists" in section) && !("words_per_puzzle" in section || "grid_style" in section);
  return section.kind != null && hasWords(section.kind) && !isWhole;
}

/** A fingerprint of that, from a recipe with no edits. */
export function basisOf({ section: sections = [], ...book }: Recipe): number {
  const ignored = (isDrawn: boolean) => (isDrawn ? HARMLESS : [...HARMLESS, ...OF_THE_PAGE]);
  // Sections take turns by the page.
  const paging = book.interleave ? [] : ["puzzles_per_page"];
  const section = sections.map((section) => ({
    ...without(section, [...ignored(drawsWords(section)), ...paging]),
    lists: Array.isArray(section.lists) ? section.lists.map((list) => without(list, ["title", "fact"])) : section.lists,
  }));
  return fingerprintOf({ ...without(book, ignored(sections.some(drawsWords))), section });
}

/** Whether a draft's edits were made on other puzzles than these. */
export function areSetAside(edits: BookDraft["edits"], basis: number): boolean {
  return edits?.basis !== undefined && edits.basis !== basis;
}

/** A recipe with the edits that hold for it. */
export function withEdits(recipe: Recipe, edits: BookDraft["edits"]): Recipe {
  return !edits || areSetAside(edits, basisOf(recipe)) ? recipe : { ...recipe, ...editKeys(edits.list) };
}

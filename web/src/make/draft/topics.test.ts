import { expect, test } from "vitest";
import { parseDraft } from "../draftStore";
import { bookReducer, newBook } from "./book";
import { NEW_PUZZLE, puzzleObstacle, puzzleRequest } from "./puzzle";
import { BookDraftSchema, type BookDraft, type PuzzleDraft } from "./schema";
import { sectionReducer, type SectionAction } from "./section";
import { bookObstacles, recipeOf } from "./toRecipe";
import { givenWords } from "./words";

const load = (section: object) => bookReducer(newBook(7), { type: "recipeLoaded", recipe: { section: [section] } });
const edit = (draft: BookDraft, ...actions: SectionAction[]) => ({
  ...draft,
  sections: draft.sections.map((section) => actions.reduce(sectionReducer, section)),
});
const BARE = { kind: "crossword", words: ["oak", "elm"], write_clues: true };

test.each([{ kind: "wordsearch", topic: "space,Ancient Rome" }, BARE])("a recipe keeps %o, stored too", (section) => {
  const stored = parseDraft(BookDraftSchema, JSON.parse(JSON.stringify(load(section))));
  expect(stored && recipeOf(stored).section).toEqual([section]);
  expect(stored?.sections[0]?.kept).toEqual({});
  expect(bookObstacles(load(section))).toEqual([]);
});

test("a section names a topic only while one in free text is chosen", () => {
  const typed = { chosen: ["bees"], added: ["bees"] };
  const mixed = edit(load({ kind: "crossword", theme: "space" }), { type: "topicsTyped", typed });
  expect(recipeOf(mixed).section).toEqual([{ kind: "crossword", topic: "space,bees" }]);
  const listed = edit(mixed, { type: "topicToggled", topic: "bees" });
  expect(recipeOf(listed).section).toEqual([{ kind: "crossword", theme: "space" }]);
});

test("missing clues are an obstacle unless they are to be written, which a list of words has no use for", () => {
  const byHand = edit(load(BARE), { type: "optionsChanged", change: { write_clues: false } });
  expect(bookObstacles(byHand)).toEqual(["Section 1 needs a clue for “oak” and 1 more."]);
  const search = edit(load(BARE), { type: "kindChosen", kind: "wordsearch" });
  expect(recipeOf(search).section).toEqual([{ kind: "wordsearch", words: BARE.words }]);
});

test("one crossword may have its clues written too", () => {
  const words = givenWords([{ words: [{ word: "oak" }] }]);
  const draft: PuzzleDraft = { ...NEW_PUZZLE, kind: "crossword", options: { write_clues: true }, words };
  expect(puzzleObstacle(draft)).toBeUndefined();
  expect(puzzleRequest(draft)).toHaveProperty("write_clues", true);
  expect(puzzleRequest({ ...draft, kind: "wordsearch" })).not.toHaveProperty("write_clues");
});

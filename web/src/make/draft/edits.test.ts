import * as v from "valibot";
import { expect, test } from "vitest";
import { basisOf } from "./basis";
import { bookReducer, newBook, type BookAction } from "./book";
import { editKeys, editsIn, moveTo, withoutEdit } from "./edits";
import { BookDraftSchema, type BookDraft, type Edit, type Settings } from "./schema";
import { bookObstacles, recipeOf, uneditedRecipeOf } from "./toRecipe";

const load = (recipe: object) => bookReducer(newBook(1), { type: "recipeLoaded", recipe });
const set = (draft: BookDraft, change: Settings) => bookReducer(draft, { type: "settingsChanged", change });
const KEYS = { drop: [2], move: ["4:2", "3:1"], redo: [1, 1], replace: ["1:oak=ash", "1:elm=elm=2 + 2 = 4: a sum"] };
const OWN = { seed: 5, section: [{ kind: "wordsearch", words: ["oak", "elm"] }] };

/** The order that the server gives a book of six. */
function served(edits: Edit[]): number[] {
  const { move = [], drop = [] } = editKeys(edits);
  const pins = new Map(move.map((text) => text.split(":").map(Number).reverse() as [number, number]));
  const all = [1, 2, 3, 4, 5, 6];
  const others = all.filter((number) => ![...pins.values()].includes(number));
  return all.map((place) => pins.get(place) ?? others.shift() ?? 0).filter((number) => !drop.includes(number));
}

test.each([{}, { drop: [2] }, { drop: [1, 6], move: ["5:2", "2:1"] }])(
  "any three moves land where asked: %j",
  (keys) => {
    const check = (edits: Edit[], depth: number) => {
      const order = served(edits);
      for (const number of order) {
        for (const [place, other] of order.entries()) {
          const moved = [...edits, moveTo(edits, number, other)];
          const wanted = order.filter((each) => each !== number);
          wanted.splice(place, 0, number);
          if (served(moved).join() !== wanted.join()) expect(served(moved)).toEqual(wanted);
          if (depth > 1) check(moved, depth - 1);
        }
      }
    };
    check(editsIn(keys)[0], 3);
  },
);

test("undoing a move frees the place that it took from another", () => {
  const first = [moveTo([], 5, 1)];
  const both = [...first, moveTo(first, 6, 5)];
  expect(served(both)).toEqual([6, 5, 1, 2, 3, 4]);
  expect(served(withoutEdit(both, 1))).toEqual([5, 1, 2, 3, 4, 6]);
});

test("undoing a replacement takes with it those of the word that it brought", () => {
  const [edits] = editsIn({ replace: ["1:oak=ash", "2:ash=fir", "1:ASH=yew", "1:yew=yew=Dark", "1:elm=box"] });
  expect(editKeys(withoutEdit(edits, 0))).toEqual({ replace: ["2:ash=fir", "1:elm=box"] });
});

test("a recipe's edits survive loading and storing, and one that cannot be read is passed on", () => {
  const stored = v.parse(BookDraftSchema, JSON.parse(JSON.stringify(load({ ...OWN, ...KEYS }))));
  expect(recipeOf(stored)).toEqual({ ...OWN, ...KEYS });
  expect(load({ ...OWN, move: ["first"] }).kept).toEqual({ move: ["first"] });
});

test("edits outlast a change of look, and leave the book when its puzzles may differ", () => {
  const draft = load({ ...OWN, ...KEYS });
  expect(recipeOf(set(draft, { title: "Trees", final: true, style: "senior", trim: "8x10" }))).toMatchObject(KEYS);
  const drawn = load({ ...KEYS, section: [{ kind: "wordsearch", subject: "nature" }] });
  const added = bookReducer(draft, { type: "sectionAdded", kind: "maze" });
  for (const changed of [set(draft, { seed: 6 }), set(drawn, { trim: "8x10" }), added])
    expect(recipeOf(changed)).not.toHaveProperty("drop");
});

test("edits that are set aside come back with their puzzles or on request, and give way to a new one", () => {
  const earlier = load({ ...OWN, ...KEYS });
  const aside = set(earlier, { seed: 6, title: "Trees" });
  const after = (action: BookAction) => recipeOf(bookReducer(aside, action));
  expect(after({ type: "changeUndone", earlier })).toEqual({ ...OWN, ...KEYS, title: "Trees" });
  expect(after({ type: "editsKept" })).toMatchObject({ ...KEYS, seed: 6 });
  const basis = basisOf(uneditedRecipeOf(aside));
  const edited = after({ type: "edited", edit: { type: "redo", number: 3 }, basis });
  expect(edited).toEqual({ ...OWN, seed: 6, title: "Trees", redo: [3] });
});

test("a recipe's edits wait for its word file, but not through a new seed", () => {
  const waiting = load({ ...KEYS, section: [{ kind: "wordsearch", words_file: "trees.txt" }] });
  const id = waiting.sections[0]?.id ?? 0;
  const read = { type: "read", lists: [{ words: [{ word: "oak" }] }], diagnostics: [] };
  const giving = [{ type: "fileChosen", name: "trees.txt" }, read].map(
    (action) => ({ type: "section", id, action: { type: "words", action } }) as BookAction,
  );
  expect(recipeOf(giving.reduce(bookReducer, waiting))).toMatchObject(KEYS);
  expect(recipeOf(giving.reduce(bookReducer, set(waiting, { seed: 9 })))).not.toHaveProperty("drop");
});

test("pictures and a list's message survive a draft, and drawn clues need no typed ones", () => {
  const lists = [{ message: "Well done", words: ["cat", "dog"] }];
  const section = [{ kind: "crossword", pictures: "clues", illustration: ["owl"], lists }];
  const recipe = { seed: 1, border: ["star", "🎃"], page: [{ text: "", picture: "teddy bear" }], section };
  expect(recipeOf(load(recipe))).toEqual(recipe);
  expect(bookObstacles(load(recipe))).toEqual([]);
  expect(bookObstacles(load({ ...OWN, show: "clues", page: [{ picture: "me.png" }] }))).toEqual([
    "Section 1 needs a clue for “oak” and 1 more.",
    "The file “me.png” is needed.",
  ]);
});

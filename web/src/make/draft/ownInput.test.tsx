import { renderToStaticMarkup } from "react-dom/server";
import { expect, it } from "vitest";
import { SectionOptionFields } from "../book/SectionOptionFields";
import { bookReducer, newBook } from "./book";
import { isCountOpen, puzzleCount } from "./section";
import { recipeOf } from "./toRecipe";

const load = (section: object) => bookReducer(newBook(7), { type: "recipeLoaded", recipe: { section: [section] } });
const counts = (section: object, isWorksheet = false) =>
  load(section).sections.map((each) => (isCountOpen(each) ? "open" : puzzleCount(each, isWorksheet)));
const formOf = (given: object) =>
  renderToStaticMarkup(
    load(given).sections.map((section) => (
      <SectionOptionFields key={section.id} section={section} isWorksheet={false} dispatch={() => undefined} />
    )),
  );

it("counts a puzzle for each quotation, unless a count is given", () => {
  const section = { kind: "cryptogram", quotes: ["Waste not, want not.", " ", "Easy come, easy go."] };
  expect([counts(section), counts(section, true), counts({ ...section, count: 1 })]).toEqual([[2], [2], [1]]);
  expect(counts({ kind: "cryptogram", quotes: [" "] })).toEqual([60]);
  expect(formOf(section)).toContain("Waste not, want not.\n \nEasy come, easy go.</textarea>");
});

it("leaves the count of a file open", () => {
  const section = { kind: "cryptogram", quotes_file: "quotes.csv" };
  expect([counts(section), counts({ ...section, count: 5 })]).toEqual([["open"], [5]]);
});

it("counts a puzzle for each picture, and neither asks for nor sends another count", () => {
  const section = { kind: "nonogram", picture: ["cat,owl", "a,b.png"] };
  expect(counts({ ...section, count: 12 })).toEqual([3]);
  expect(recipeOf(load({ ...section, count: 12 })).section).toEqual([section]);
  expect(formOf({ kind: "nonogram" })).toContain("Number of puzzles");
  expect(formOf(section)).not.toContain("Number of puzzles");
});

it.each([
  { kind: "starbattle", stars: 2 },
  { kind: "starbattle", size: 10 },
  { kind: "cryptogram" },
  { kind: "nonogram", picture: ["cat"] },
])("leaves the rest of %o to the server, and says so", (section) => {
  expect(recipeOf(load(section)).section).toEqual([section]);
  expect(formOf(section)).toContain("To suit");
});

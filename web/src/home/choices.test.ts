import { afterEach, expect, test, vi } from "vitest";
import { loadChoices, parseChoices, withNamed, withOnly, withoutTopic, withTopics } from "./choices";
import forYou from "./fixtures/choices-1-for-you.json";
import withOwn from "./fixtures/choices-1-own-topics.json";
import fixture from "./fixtures/choices-1.json";

afterEach(() => vi.unstubAllGlobals());

test.each([fixture, withOwn, forYou])("choices stored as version 1 still open", (stored) => {
  vi.stubGlobal("localStorage", {
    getItem: (key: string) => (key === "puzzleforge:choices" ? JSON.stringify(stored) : null),
  });
  expect({ ...loadChoices(), version: 1 }).toMatchObject({ ownTopics: [], libraryTopics: [], forYou: [], ...stored });
});

test("a damaged choice takes its usual value, and the others are kept", () => {
  const choices = parseChoices({ ...fixture, crossword: { topics: ["food", 7], difficulty: "expert" }, sudoku: "9" });
  expect(choices.crossword).toEqual({ topics: ["food"], grid_style: "freeform", difficulty: "medium" });
  expect(choices.sudoku).toEqual({ variant: "classic", size: 9, difficulty: "medium" });
  expect(choices.maze).toEqual(fixture.maze);
});

test("a typed topic is chosen for one kind, and forgotten by both", () => {
  const choices = withTopics(parseChoices(withOwn), "wordsearch", { chosen: ["Bees", "jazz"], added: ["jazz"] });
  expect(choices).toMatchObject({ crossword: withOwn.crossword, wordsearch: { topics: ["Bees", "jazz"] } });
  expect(withoutTopic(choices, "Bees")).toMatchObject({
    ownTopics: ["ancient Rome", "jazz"],
    crossword: { topics: ["animals"] },
    wordsearch: { topics: ["jazz"] },
  });
});

test("a library topic is kept once with its name, until it is forgotten", () => {
  const golf = [{ topic: "golf", name: "Golf", listed: true }];
  const choices = withNamed(withNamed(parseChoices({}), "crossword", golf), "wordsearch", golf);
  const stored = { ...choices, libraryTopics: [...choices.libraryTopics, "damaged"] };
  expect(parseChoices(stored).libraryTopics).toEqual([{ id: "golf", name: "Golf" }]);
  expect(withoutTopic(choices, "golf")).toEqual(parseChoices({}));
});

test("the oldest topics make way, unless they are chosen", () => {
  const added = Array.from({ length: 20 }, (_, index) => `topic ${index}`);
  expect(withTopics(parseChoices(withOwn), "crossword", { chosen: added, added }).ownTopics).toEqual([
    "Bees",
    ...added,
  ]);
});

test("topics that the server names join those chosen or replace them, and none is added twice", () => {
  const named = [
    { topic: "food", name: "Food", listed: true },
    { topic: "ancient rome", name: "Ancient Rome", listed: false },
    { topic: "jazz", name: "Jazz", listed: false },
  ];
  const choices = parseChoices(withOwn);
  expect(withNamed(choices, "wordsearch", named).wordsearch.topics).toEqual(["Bees", "food", "ancient Rome", "jazz"]);
  expect(withOnly(choices, "crossword", named)).toMatchObject({
    ownTopics: ["Bees", "ancient Rome", "jazz"],
    crossword: { topics: ["food", "ancient Rome", "jazz"] },
    wordsearch: withOwn.wordsearch,
  });
});

test("a choice that does not go with those above it gives way", () => {
  const picked = (variant: string) => parseChoices({ sudoku: { variant, size: 16, difficulty: "hard" } }).sudoku;
  expect([picked("classic").size, picked("killer").size]).toEqual([16, 9]);
});

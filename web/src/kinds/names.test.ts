import { expect, test } from "vitest";
import { KIND_NAMES, nounOf } from "./names";

test("only a proper name keeps its capitals", () => {
  expect([KIND_NAMES.wordsearch, nounOf("wordsearch")]).toEqual(["Word search", "word search"]);
  expect([KIND_NAMES.starbattle, nounOf("starbattle")]).toEqual(["Star Battle", "Star Battle"]);
});

import { expect, test } from "vitest";
import { playing } from "../../play/fixtures/playing";
import type { Mark } from "../../play/marks/field";
import { markRules } from "../../play/marks/rules";
import { finishedIn } from "./runs";
import { PICTURE } from "./sample";

const marksOf = (text: string) => Array.from(text, (sign) => ".#x".indexOf(sign) as Mark);
const HINT = { type: "hint" } as const;

test.each([
  [".##.#..###", "111"],
  ["x##x......", "100"],
  [".##.......", "000"],
  ["##.....###", "101"],
  ["###x......", "000"],
  ["##x#x###.#", "000"],
])("of the clue 2 1 3, the line %s finishes %s", (line, finished) => {
  expect(finishedIn([2, 1, 3], marksOf(line)).map(Number).join("")).toBe(finished);
});

test("a line that meets its clue rules out the rest of itself", () => {
  expect(PICTURE.ruledOut(marksOf("#.#......"))).toEqual([0, 1, 2, 6, 7, 8]);
});

test("a hint names its line, its clue and what follows", () => {
  const after = playing(markRules(PICTURE));
  expect(after(HINT).note).toBe(
    "Row 1 has runs of 1, 1. However they fit, 2 more squares are filled and 1 more square is empty.",
  );
  expect(after(HINT, HINT, HINT).note).toBe("Column 1 has a run of 2. However it fits, 1 more square is filled.");
});

import { expect, test } from "vitest";
import { labelOf } from "../../play/digits/cages";
import { conflictsIn } from "../../play/digits/conflicts";
import type { Action } from "../../play/digits/rules";
import { playing } from "../../play/fixtures/playing";
import sample, { CALCUDOKU } from "./sample";
import { calcudokuSheet } from "./sheet";

const sheet = calcudokuSheet(CALCUDOKU);
const after = playing(sample.rules);
const put = (cell: number, digit: number): Action[] => [
  { type: "pick", cell },
  { type: "digit", digit },
];

test("a cage is labelled with its target and sign", () => {
  expect(sheet.cages.slice(0, 5).map((cage) => labelOf(sheet, cage))).toEqual(["3÷", "48×", "2", "1−", "8+"]);
});

test("the solution has no conflict, though digits repeat in cages", () => {
  expect(conflictsIn(sheet, sheet.solution)).not.toContain(true);
});

test("a quotient is taken either way round, and is exact", () => {
  expect(after(...put(0, 3), ...put(4, 1)).note).toBeUndefined();
  expect(after(...put(0, 4), ...put(4, 1)).note).toBe("The digits of the 3÷ cage do not make 3.");
});

test("a hint does not claim a cage's last cell where two digits fit it", () => {
  expect(after({ type: "hint" }).view.cursor).toBe(3);
  expect(after(...put(3, 2), ...put(6, 2), { type: "hint" }).view.hint?.pattern).not.toEqual([6, 7]);
});

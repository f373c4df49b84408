import { expect, test } from "vitest";
import { faultsOnTheWay } from "../../play/digits/fixtures/faults";
import type { Hint } from "../../play/digits/types";
import HARD from "./fixtures/hard.json";
import { calcudokuSheet } from "./sheet";
import type { Calcudoku } from "./types";

test("a hard calcudoku's hints are true, in their own order and out of it", () => {
  const { puzzle, hints } = HARD as unknown as { puzzle: Calcudoku; hints: Hint[] };
  expect(faultsOnTheWay(calcudokuSheet(puzzle), hints, 3)).toEqual([]);
});

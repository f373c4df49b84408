import { describe, expect, test } from "vitest";
import { boardWith, faultsIn, faultsOnTheWay } from "../../play/digits/fixtures/faults";
import { adviceFor } from "../../play/digits/hints";
import { describeHint, describeStep } from "../../play/digits/techniques";
import type { Elimination, Hint } from "../../play/digits/types";
import SUDOKUS from "./fixtures/sudokus.json";
import VARIANTS from "./fixtures/variants.json";
import { SUDOKU } from "./sample";
import { sudokuSheet } from "./sheet";
import type { Sudoku } from "./types";

type Fixtures = { puzzle: Sudoku; hints: Hint[] }[];

test.each(VARIANTS as unknown as Fixtures)("a $puzzle.variant sudoku's hints are true", ({ puzzle, hints }) => {
  expect(faultsOnTheWay(sudokuSheet(puzzle), hints, 5)).toEqual([]);
});

describe.each(SUDOKUS as unknown as Fixtures)("on expert sudoku %#", ({ puzzle, hints }) => {
  const sheet = sudokuSheet(puzzle);

  test("a solver who follows the hints gets each with its steps, and each is true", () => {
    for (const [index, { cell, technique, steps }] of hints.entries()) {
      const digits = boardWith(sheet, hints.slice(0, index));
      const advice = adviceFor(sheet, hints, digits);
      expect(advice).toMatchObject({ cell, technique, steps: technique ? steps : [] });
      expect(faultsIn(sheet, digits, advice)).toEqual([]);
    }
  });

  test("a hint is true whichever other cell the solver has filled", { timeout: 60_000 }, () => {
    for (const [index, { steps, technique }] of hints.entries()) {
      const isPlain = steps.length === 0 && technique !== null && !technique.startsWith("direct");
      for (const extra of hints.slice(index + 1).filter((_, later) => !isPlain || later % 9 === 0)) {
        const digits = boardWith(sheet, [...hints.slice(0, index), extra]);
        expect(faultsIn(sheet, digits, adviceFor(sheet, hints, digits)), `${index} ${extra.cell}`).toEqual([]);
      }
    }
  });

  test("a hint that was stored without its steps gives no false reason", () => {
    const stepless = hints.map((hint) => ({ ...hint, steps: undefined }));
    for (const index of hints.keys()) {
      const digits = boardWith(sheet, hints.slice(0, index));
      expect(faultsIn(sheet, digits, adviceFor(sheet, stepless, digits))).toEqual([]);
    }
  });
});

test("a step says where its pattern is and what it rules out, and the hint refers to it", () => {
  const step: Elimination = {
    technique: "naked-subset",
    pattern: [0, 1],
    ruled_out: [
      [2, 1],
      [3, 1],
      [3, 2],
      [3, 4],
    ],
  };
  const sheet = sudokuSheet(SUDOKU);
  expect(describeStep(sheet, step)).toMatch(
    /^A naked pair or triple at R1C1 and R1C2: .* Rule out 1 from R1C3 and R1C4; 2 and 4 from R1C4\.$/,
  );
  expect(describeHint(sheet, { cell: 3, technique: "naked-single", pattern: [3], steps: [step, step] })).toMatch(
    /^First rule out candidates, as in the 2 steps below\. Naked single/,
  );
});

import { digitRules } from "../../play/digits/rules";
import type { Hint } from "../../play/digits/types";
import STORED from "../../play/fixtures/stored-v1.json";
import type { Sample } from "../definition";
import { sudokuSheet } from "./sheet";
import type { Sudoku } from "./types";

const digitsOf = (rows: string[]) => rows.map((row) => Array.from(row, Number));

/** Its blanks are the cells 0, 1, 4 and 15. */
export const SUDOKU: Sudoku = {
  kind: "sudoku",
  title: "Small",
  size: 4,
  givens: digitsOf(["0034", "0412", "2143", "4320"]),
  solution: digitsOf(["1234", "3412", "2143", "4321"]),
  difficulty: "easy",
};

export const HINTS: Hint[] = [
  { cell: 4, digit: 3, technique: "last-cell", pattern: [4, 5, 6, 7], after: [], steps: [] },
  { cell: 0, digit: 1, technique: "naked-single", pattern: [0], after: [], steps: [] },
  { cell: 1, digit: 2, technique: "last-cell", pattern: [0, 1, 2, 3], after: [], steps: [] },
  { cell: 15, digit: 1, technique: "last-cell", pattern: [12, 13, 14, 15], after: [], steps: [] },
];

export default {
  rules: digitRules(sudokuSheet(SUDOKU), HINTS),
  stored: STORED["puzzleforge:progress:sudoku"],
  misfits: [{ digits: Array(16).fill(0) }, { marks: Array(16).fill(16) }, { marks: [] }, { revealed: [0] }],
} satisfies Sample;

import { markRules } from "../../play/marks/rules";
import type { Sample } from "../definition";
import { pictureOf } from "./field";
import type { Nonogram } from "./types";

const NONOGRAM: Nonogram = {
  kind: "nonogram",
  title: "Small",
  difficulty: "easy",
  solution: ["101", "111", "000"].map((row) => Array.from(row, Number)),
  row_clues: [[1, 1], [3], []],
  col_clues: [[2], [1], [2]],
  picture: "cup",
};

export const PICTURE = pictureOf(NONOGRAM, [
  { reason: "line", pattern: [6, 7, 8], marked: [], crossed: [6, 7, 8] },
  { reason: "line", pattern: [0, 1, 2], marked: [0, 2], crossed: [1] },
  { reason: "line", pattern: [0, 3, 6], marked: [3], crossed: [] },
  { reason: "line", pattern: [3, 4, 5], marked: [4, 5], crossed: [] },
]);

const work = { marks: [1, 2, 1, 0, 0, 0, 0, 1, 0] };

export default {
  rules: markRules(PICTURE),
  stored: { version: 1, work, seconds: 12, hints: 1, errors: 1, sawSolution: false },
  misfits: [{ marks: [1, 2, 1] }, { marks: Array(9).fill(3) }],
} satisfies Sample;

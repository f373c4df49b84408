import { digitRules } from "../../play/digits/rules";
import type { Sample } from "../definition";
import { kakuroSheet } from "./sheet";
import type { Kakuro } from "./types";

const run = (sum: number, ...cells: [number, number][]) => ({ cells, sum });

/** Its blanks are the cells 4, 5, 7 and 8. */
export const KAKURO: Kakuro = {
  kind: "kakuro",
  title: "Small",
  difficulty: "easy",
  solution: [
    [0, 0, 0],
    [0, 9, 7],
    [0, 8, 1],
  ],
  runs: [run(16, [1, 1], [1, 2]), run(9, [2, 1], [2, 2]), run(17, [1, 1], [2, 1]), run(8, [1, 2], [2, 2])],
};

export default {
  rules: digitRules(kakuroSheet(KAKURO), []),
  stored: {
    version: 1,
    work: { digits: [0, 0, 0, 0, 9, 3, 0, 0, 0], marks: [0, 0, 0, 0, 0, 0, 0, 384, 0], revealed: [4] },
    seconds: 12,
    hints: 1,
    errors: 1,
    sawSolution: false,
  },
  misfits: [{ digits: [1, 0, 0, 0, 9, 0, 0, 0, 0] }, { marks: Array(9).fill(512) }, { revealed: [5] }],
} satisfies Sample;

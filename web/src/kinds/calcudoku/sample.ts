import { digitRules } from "../../play/digits/rules";
import type { Sample } from "../definition";
import { calcudokuSheet } from "./sheet";
import type { Calcudoku } from "./types";

type Cage = Calcudoku["cages"][number];

const cage = (target: number, op: Cage["op"], ...cells: [number, number][]): Cage => ({ cells, op, target });

export const CALCUDOKU: Calcudoku = {
  kind: "calcudoku",
  title: "Small",
  difficulty: "easy",
  size: 4,
  operations: "all",
  solution: ["1342", "3421", "4213", "2134"].map((row) => Array.from(row, Number)),
  cages: [
    cage(3, "/", [0, 0], [1, 0]),
    cage(48, "*", [0, 1], [0, 2], [1, 1]),
    cage(2, "=", [0, 3]),
    cage(1, "-", [1, 2], [1, 3]),
    cage(8, "+", [2, 0], [2, 1], [3, 0]),
    cage(8, "+", [2, 2], [2, 3], [3, 3]),
    cage(2, "-", [3, 1], [3, 2]),
  ],
};

const firstOf16 = (...values: number[]) => [...values, ...Array<number>(16 - values.length).fill(0)];

export default {
  rules: digitRules(calcudokuSheet(CALCUDOKU), []),
  stored: {
    version: 1,
    work: { digits: firstOf16(3, 0, 0, 2), marks: firstOf16(0, 12), revealed: [3] },
    seconds: 12,
    hints: 1,
    errors: 1,
    sawSolution: false,
  },
  misfits: [{ digits: firstOf16(5, 0, 0, 2) }, { marks: [] }, { revealed: [0] }],
} satisfies Sample;

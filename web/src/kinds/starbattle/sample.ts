import { markRules } from "../../play/marks/rules";
import type { Sample } from "../definition";
import { fieldOf } from "./field";
import type { StarBattle } from "./types";

/** Its stars are the cells 1, 7, 8 and 14. */
export const STAR_BATTLE: StarBattle = {
  kind: "starbattle",
  title: "Small",
  difficulty: "easy",
  size: 4,
  stars: 1,
  regions: ["0011", "2211", "2233", "2333"].map((row) => Array.from(row, Number)),
  solution: [
    [0, 1],
    [1, 3],
    [2, 0],
    [3, 2],
  ],
};

const work = { marks: Array.from("2100000000000000", Number) };

export default {
  rules: markRules(fieldOf(STAR_BATTLE, [])),
  stored: { version: 1, work, seconds: 12, hints: 1, errors: 0, sawSolution: false },
  misfits: [{ marks: [2, 1] }],
} satisfies Sample;

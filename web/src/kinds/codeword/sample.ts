import { gridOf } from "../../play/fixtures/grids";
import type { Sample } from "../definition";
import { codeOf } from "./code";
import { codeRules } from "../../play/code/rules";
import type { Codeword } from "./types";

export const CODEWORD: Codeword = {
  kind: "codeword",
  title: "Small",
  difficulty: "medium",
  grid: gridOf(["CAT", "A.O", "TOO"]),
  words: ["CAT", "TOO", "CAT", "TOO"],
  code: { A: 3, C: 2, O: 1, T: 4 },
  given: ["C"],
};

const work = { letters: ["", "C", "O", "T"], revealed: [3], checked: [2] };

export default {
  rules: codeRules(codeOf(CODEWORD)),
  stored: { version: 1, work, seconds: 12, hints: 1, errors: 1, sawSolution: false },
  misfits: [
    { letters: ["", "C", "O"] },
    { letters: ["O", "C", "O", "T"] },
    { letters: ["", "A", "O", "T"] },
    { revealed: [2] },
    { checked: [4] },
  ],
} satisfies Sample;

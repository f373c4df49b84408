import { codeRules } from "../../play/code/rules";
import type { Sample } from "../definition";
import { messageOf } from "./message";
import type { Cryptogram } from "./types";

export const CRYPTOGRAM: Cryptogram = {
  kind: "cryptogram",
  title: "Small",
  difficulty: "easy",
  text: "It's a test.",
  cipher: "QX'B M XKBX.",
  given: ["S"],
};

const work = { letters: ["O", "T", "S", "", ""], revealed: [1], checked: [0] };

export default {
  rules: codeRules(messageOf(CRYPTOGRAM)),
  stored: { version: 1, work, seconds: 12, hints: 1, errors: 1, sawSolution: false },
  misfits: [{ letters: ["O", "T", "S"] }, { letters: ["T", "T", "S", "", ""] }, { revealed: [0] }],
} satisfies Sample;

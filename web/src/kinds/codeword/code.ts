import { A_TO_Z, type Code } from "../../play/code/code";
import { sheetOf, stepFrom, type Sheet } from "../../play/squares/sheet";
import type { Codeword } from "./types";

/** A codeword, indexed for play. Its blanks are its numbers, less one. */
export function codeOf({ grid, code, given }: Codeword): Code & Sheet {
  const sheet = sheetOf(grid);
  const answers = Object.entries(code)
    .sort((a, b) => a[1] - b[1])
    .map(([letter]) => letter);
  return {
    ...sheet,
    answers,
    symbols: answers.map((_, blank) => String(blank + 1)),
    alphabet: A_TO_Z,
    given: given.map((letter) => answers.indexOf(letter)),
    blankOf: sheet.squares.map(({ answer }) => answers.indexOf(answer)),
    stepFrom: (square, step) => stepFrom(sheet, square, step),
  };
}

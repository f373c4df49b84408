import { A_TO_Z, type Code } from "../../play/code/code";
import { readsRightToLeft } from "../../play/grid/letters";
import type { Cryptogram } from "./types";

/** A square's number, or something that is not in code, such as a comma. */
export type Piece = number | string;

/** A cryptogram, indexed for play. */
export interface Message extends Code {
  words: Piece[][];
  isMirrored: boolean;
}

const distinct = (letters: string[]) => [...new Set(letters)];

export function messageOf({ text, cipher, given }: Cryptogram): Message {
  const plain = Array.from(text.toUpperCase().normalize("NFC"));
  const squares: { symbol: string; answer: string }[] = [];
  const spaced: Piece[][] = [[]];
  for (const [at, symbol] of Array.from(cipher).entries()) {
    const answer = plain[at] ?? symbol;
    if (/\s/.test(symbol)) spaced.push([]);
    // No letter stands for itself, so whatever is unchanged is not in code.
    else spaced.at(-1)?.push(answer === symbol ? symbol : squares.push({ symbol, answer }) - 1);
  }
  const words = spaced.filter((word) => word.length > 0);
  const starts = words.flatMap((word) => word.find((piece) => typeof piece === "number") ?? []);
  const symbols = distinct(squares.map(({ symbol }) => symbol));
  const answers = symbols.map((symbol) => squares.find((square) => square.symbol === symbol)?.answer ?? "");

  return {
    words,
    symbols,
    answers,
    given: answers.flatMap((answer, blank) => (given.includes(answer) ? blank : [])),
    blankOf: squares.map(({ symbol }) => symbols.indexOf(symbol)),
    alphabet: alphabetOf([...answers, ...symbols]),
    isMirrored: readsRightToLeft([answers]),
    stepFrom(square, [down, along]) {
      if (down === 0) return squares[square + along] ? square + along : square;
      return starts[starts.findLastIndex((start) => start <= square) + down] ?? square;
    },
  };
}

/** More than the answers, so that the keys do not tell which letters are in the message. */
function alphabetOf(letters: string[]): string[] {
  const others = distinct(letters.filter((letter) => !A_TO_Z.includes(letter)));
  const isLatin = letters.some((letter) => A_TO_Z.includes(letter));
  return [...(isLatin ? A_TO_Z : []), ...others.sort((a, b) => a.localeCompare(b))];
}

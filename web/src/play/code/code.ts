import type { Step } from "../grid/places";
import type { Blanks } from "../squares/work";

export const A_TO_Z = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

/** Squares in which each symbol stands for one letter. Its blanks are its symbols. */
export interface Code extends Blanks {
  symbols: string[];
  /** Each square's blank. */
  blankOf: number[];
  /** The letters that may be tried. */
  alphabet: string[];
  /** Where an arrow leads. */
  stepFrom: (square: number, step: Step) => number;
}

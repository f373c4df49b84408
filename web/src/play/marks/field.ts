import type { Aids } from "../../api/types";
import type { Place } from "../grid/places";

export const [EMPTY, MARKED, CROSSED] = [0, 1, 2] as const;

/** What the solver has put in a cell. These numbers are stored. */
export type Mark = typeof EMPTY | typeof MARKED | typeof CROSSED;

export type Deduction = NonNullable<Aids["deductions"]>[number];

/** A square grid in which some cells are to be marked. Cells are counted in reading order. */
export interface Field {
  size: number;
  solution: boolean[];
  /** In solving order. Each follows from the clues and those before it. */
  deductions: readonly Deduction[];
  /** What a marked cell is, as "filled". */
  marked: string;
  /** Whether marks come in runs. If not, a drag makes crosses in either mode. */
  hasRuns: boolean;
  /** The cells that these marks plainly rule out, which the solver need not cross. */
  ruledOut: (marks: Mark[]) => number[];
  /** Why a deduction holds, given the part of it that is left to do. */
  explain: (deduction: Deduction, left: Pick<Deduction, "marked" | "crossed">) => string;
  /** The rule that the mark in a cell breaks, if it breaks one. */
  clashAt?: (marks: Mark[], cell: number) => string | undefined;
}

export const placeOf = (size: number, cell: number): Place => [Math.floor(cell / size), cell % size];

export interface Line {
  /** As "row 3". */
  name: string;
  cells: number[];
}

/** The rows, and then the columns. */
export function linesOf(size: number): Line[] {
  const all = [...Array(size).keys()];
  return [
    ...all.map((row) => ({ name: `row ${row + 1}`, cells: all.map((col) => row * size + col) })),
    ...all.map((col) => ({ name: `column ${col + 1}`, cells: all.map((row) => row * size + col) })),
  ];
}

/** The marks, with a cross wherever one goes without saying. */
export function withPlainCrosses(field: Field, marks: Mark[]): Mark[] {
  const out = new Set(field.ruledOut(marks));
  return marks.map((mark, cell) => (mark === EMPTY && out.has(cell) ? CROSSED : mark));
}

export const isWrong = ({ solution }: Field, marks: Mark[], cell: number) =>
  marks[cell] === (solution[cell] ? CROSSED : MARKED);

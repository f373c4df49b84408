import { EMPTY, linesOf, type Deduction, type Field, type Line, type Mark } from "../../play/marks/field";
import { capitalised, counted } from "../../ui/text";
import { meetsClue } from "./runs";
import type { Nonogram } from "./types";

export interface CluedLine extends Line {
  clue: number[];
}

export interface Picture extends Field {
  /** The rows, and then the columns. */
  lines: CluedLine[];
}

export const marksOn = ({ cells }: Line, marks: Mark[]) => cells.map((cell) => marks[cell] ?? EMPTY);

export function pictureOf({ solution, row_clues, col_clues }: Nonogram, deductions: readonly Deduction[]): Picture {
  const clues = [...row_clues, ...col_clues];
  const lines = linesOf(solution.length).map((line, at) => ({ ...line, clue: clues[at] ?? [] }));
  return {
    size: solution.length,
    solution: solution.flat().map(Boolean),
    deductions,
    lines,
    marked: "filled",
    hasRuns: true,
    ruledOut: (marks) => lines.flatMap((line) => (meetsClue(line.clue, marksOn(line, marks)) ? line.cells : [])),
    explain({ pattern }, { marked, crossed }) {
      const { name = "this line", clue = [] } =
        lines.find(({ cells }) => pattern.every((cell) => cells.includes(cell))) ?? {};
      const more = (cells: number[], state: string) =>
        cells.length > 0 ? `${counted(cells.length, "more square is", "more squares are")} ${state}` : [];
      const found = [more(marked, "filled"), more(crossed, "empty")].flat().join(" and ");
      const [runs, fit] = clue.length === 1 ? ["a run", "it fits"] : ["runs", "they fit"];
      return `${capitalised(name)} has ${runs} of ${clue.join(", ")}. However ${fit}, ${found}.`;
    },
  };
}

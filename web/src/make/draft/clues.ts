/** Whether a puzzle's words need clues, which its kind and its look decide. */
import type { Kind } from "../../api/types";
import { needsClues } from "../../kinds/registry";
import { keyNamed, optionKeys } from "../keys";
import type { Values } from "./schema";

interface Clued {
  kind: Kind;
  options: Values;
}

const takes = (kind: Kind, name: string) => keyNamed(optionKeys(kind), name) !== undefined;

export function asksForClues({ kind, options }: Clued, book: Values = {}): boolean {
  return needsClues(kind) || (takes(kind, "show") && (options.show ?? book.show) === "clues");
}

/** Whether it has a use for `write_clues`. One that can list its words has none while it does. */
export function canWriteClues(puzzle: Clued, book?: Values): boolean {
  return takes(puzzle.kind, "write_clues") && (!takes(puzzle.kind, "show") || asksForClues(puzzle, book));
}

/** Whether the server gives a clue, written or drawn, to each word that has none. */
export function getsClues(puzzle: Clued, book: Values = {}): boolean {
  const { kind, options } = puzzle;
  const areDrawn = takes(kind, "pictures") && (options.pictures ?? book.pictures) === "clues";
  return areDrawn || (options.write_clues === true && canWriteClues(puzzle, book));
}

import { describePlace } from "../grid/places";
import { CROSSED, EMPTY, isWrong, MARKED, placeOf, withPlainCrosses, type Field, type Mark } from "./field";

export interface Hint {
  reason: string;
  /** The cells to look at, and what to put in those that it settles. */
  pattern: number[];
  wanted: Map<number, Mark>;
}

const all = (cells: number[], mark: Mark) => cells.map((cell) => [cell, mark] as const);

/** The next step on the solver's own board. */
export function hintFor(field: Field, marks: Mark[]): Hint | undefined {
  const about = (cell: number, mark: Mark, says: string): Hint => ({
    reason: `${describePlace(placeOf(field.size, cell))} ${says}.`,
    pattern: [cell],
    wanted: new Map([[cell, mark]]),
  });
  // Any reason would rest on a mistake.
  const wrong = marks.findIndex((_, cell) => isWrong(field, marks, cell));
  if (wrong >= 0) return about(wrong, EMPTY, `should not be ${marks[wrong] === MARKED ? field.marked : "crossed"}`);

  const known = withPlainCrosses(field, marks);
  const open = (cells: number[]) => cells.filter((cell) => known[cell] === EMPTY);
  for (const deduction of field.deductions) {
    const [marked, crossed] = [open(deduction.marked), open(deduction.crossed)];
    if (marked.length + crossed.length === 0) continue;
    const wanted = new Map([...all(marked, MARKED), ...all(crossed, CROSSED)]);
    return { reason: field.explain(deduction, { marked, crossed }), pattern: deduction.pattern, wanted };
  }
  const missing = field.solution.findIndex((isMarked, cell) => isMarked && marks[cell] !== MARKED);
  return missing < 0 ? undefined : about(missing, MARKED, `is ${field.marked}`);
}

/** A hint stays up while the solver is carrying it out, and no longer. */
export function hintAfter(hint: Hint | undefined, before: Mark[], marks: Mark[]): Hint | undefined {
  if (!hint || marks.some((mark, cell) => mark !== before[cell] && !hint.wanted.has(cell))) return undefined;
  const isLeft = ([cell, mark]: [number, Mark]) =>
    mark === EMPTY ? marks[cell] === before[cell] : marks[cell] !== mark;
  return [...hint.wanted].some(isLeft) ? hint : undefined;
}

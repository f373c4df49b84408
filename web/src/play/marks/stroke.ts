import type { Place } from "../grid/places";
import { CROSSED, EMPTY, placeOf, type Field, type Mark } from "./field";

/** A drag in progress. It is painted afresh over `before` at each move, so going back takes it back. */
export interface Stroke {
  before: Mark[];
  pen: Mark;
  cells: number[];
}

/** The cells from one towards a place, along the row or column that is nearer to it. */
export function lineTowards(size: number, from: number, to: Place): number[] {
  const [row, col] = placeOf(size, from);
  const within = (index: number) => Math.max(0, Math.min(size - 1, index));
  const [down, along] = [within(to[0]) - row, within(to[1]) - col];
  const [length, step] = Math.abs(down) > Math.abs(along) ? [down, size] : [along, 1];
  return Array.from({ length: Math.abs(length) + 1 }, (_, index) => from + index * step * Math.sign(length));
}

/** A stroke that starts on its own mark rubs that out. Any other spares what is already there, past its first cell. */
export function painted({ hasRuns }: Field, { before, pen, cells }: Stroke): Mark[] {
  const isTap = cells.length === 1;
  const [mark, first] = [hasRuns || isTap ? pen : CROSSED, before[cells[0] ?? 0]];
  return before.map((held, cell) => {
    if (!cells.includes(cell)) return held;
    if (first === mark) return held === mark ? EMPTY : held;
    return held === EMPTY || (cell === cells[0] && mark === pen) ? mark : held;
  });
}

// SVG paths over a board, whose unit is a cell.
import { placeOf } from "./sheet";

const SIDES = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
] as const;

/** The edge of some cells, drawn `inset` inside them. */
export function outlineOf(size: number, cells: readonly number[], inset = 0): string {
  const has = (row: number, col: number) => col >= 0 && col < size && cells.includes(row * size + col);
  const sidesOf = (cell: number) => {
    const [row, col] = placeOf(size, cell);
    return SIDES.filter(([dr, dc]) => !has(row + dr, col + dc)).map(([dr, dc]) => {
      const endToward = (ar: number, ac: number) => {
        // It stops short at an outer corner, and runs on at an inner one.
        const reach = 0.5 + (!has(row + ar, col + ac) ? -inset : has(row + ar + dr, col + ac + dc) ? inset : 0);
        const point = [col + 0.5 + dc * (0.5 - inset) + ac * reach, row + 0.5 + dr * (0.5 - inset) + ar * reach];
        return point.map((value) => Number(value.toFixed(3))).join(" ");
      };
      return `M${endToward(-dc, dr)}L${endToward(dc, -dr)}`;
    });
  };
  return cells.flatMap(sidesOf).join("");
}

/** The lines between all rows and all columns. */
export const rulingOf = (size: number) =>
  Array.from({ length: size - 1 }, (_, line) => `M${line + 1} 0v${size}M0 ${line + 1}h${size}`).join("");

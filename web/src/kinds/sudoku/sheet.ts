import { cellsAt, housesBy, rowsAndColumns, sheetOf, type Sheet } from "../../play/digits/sheet";
import type { Sudoku } from "./types";

function boxesOf(size: number) {
  const rows = Math.floor(Math.sqrt(size));
  return housesBy(size, "box", (row, col) => Math.floor(row / rows) * rows + Math.floor(col / (size / rows)));
}

const diagonalsOf = (size: number) => [
  ...housesBy(size, "diagonal", (row, col) => (row === col ? 0 : undefined)),
  ...housesBy(size, "diagonal", (row, col) => (row + col === size - 1 ? 0 : undefined)),
];

export function sudokuSheet({ size, givens, solution, variant, regions, cages }: Sudoku): Sheet {
  return sheetOf({
    givens,
    solution,
    houses: [
      ...rowsAndColumns(size),
      ...(variant === "jigsaw" ? housesBy(size, "region", (row, col) => regions?.[row]?.[col]) : boxesOf(size)),
      ...(variant === "diagonal" ? diagonalsOf(size) : []),
    ],
    cages: cages?.map(({ cells, sum }) => ({ cells: cellsAt(size, cells), op: "+", target: sum })),
    cageStyle: variant === "killer" ? "dashed" : undefined,
  });
}

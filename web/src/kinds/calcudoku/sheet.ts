import { cellsAt, rowsAndColumns, sheetOf, type Sheet } from "../../play/digits/sheet";
import type { Calcudoku } from "./types";

export function calcudokuSheet({ size, solution, cages }: Calcudoku): Sheet {
  return sheetOf({
    solution,
    houses: rowsAndColumns(size),
    cages: cages.map((cage) => ({ ...cage, cells: cellsAt(size, cage.cells) })),
    cageStyle: "walled",
  });
}

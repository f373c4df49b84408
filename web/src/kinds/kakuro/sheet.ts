import { cellsAt, sheetOf, type Sheet } from "../../play/digits/sheet";
import type { Kakuro } from "./types";

export function kakuroSheet({ solution, runs }: Kakuro): Sheet {
  return sheetOf({
    solution,
    highest: 9,
    houses: [],
    cages: runs.map(({ cells, sum }) => ({ cells: cellsAt(solution.length, cells), op: "+", target: sum })),
    cageStyle: "run",
  });
}

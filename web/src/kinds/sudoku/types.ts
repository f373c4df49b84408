import type { PuzzleOf } from "../../api/types";

export type Sudoku = PuzzleOf<"sudoku">;

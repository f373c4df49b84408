import type { PuzzleOf } from "../../api/types";

export type Calcudoku = PuzzleOf<"calcudoku">;

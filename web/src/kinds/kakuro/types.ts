import type { PuzzleOf } from "../../api/types";

export type Kakuro = PuzzleOf<"kakuro">;

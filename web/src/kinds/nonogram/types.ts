import type { PuzzleOf } from "../../api/types";

export type Nonogram = PuzzleOf<"nonogram">;

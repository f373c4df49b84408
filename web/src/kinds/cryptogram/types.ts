import type { PuzzleOf } from "../../api/types";

export type Cryptogram = PuzzleOf<"cryptogram">;

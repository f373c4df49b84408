import type { PuzzleOf } from "../../api/types";

export type StarBattle = PuzzleOf<"starbattle">;

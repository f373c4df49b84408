import { DigitsGame } from "../../play/digits/DigitsGame";
import type { PlayerProps } from "../../play/frame/props";
import { sudokuSheet } from "./sheet";
import type { Sudoku } from "./types";

const HOUSES: Partial<Record<string, string>> = {
  diagonal: "row, column, box and shaded diagonal",
  jigsaw: "row, column and outlined region",
};

export default function SudokuGame(player: PlayerProps<Sudoku>) {
  const { size, variant } = player.puzzle;
  return (
    <DigitsGame player={player} describe={() => sudokuSheet(player.puzzle)}>
      Fill each {HOUSES[variant ?? ""] ?? "row, column and box"} with 1 to {size}.
      {variant === "killer" && " The digits of a dashed cage add up to its number, and none repeats."}
    </DigitsGame>
  );
}

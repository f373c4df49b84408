import { DigitsGame } from "../../play/digits/DigitsGame";
import type { PlayerProps } from "../../play/frame/props";
import { calcudokuSheet } from "./sheet";
import type { Calcudoku } from "./types";

export default function CalcudokuGame(player: PlayerProps<Calcudoku>) {
  return (
    <DigitsGame player={player} describe={() => calcudokuSheet(player.puzzle)}>
      Fill each row and column with 1 to {player.puzzle.size}. The digits of a cage make its number with its sign, and
      may repeat.
    </DigitsGame>
  );
}

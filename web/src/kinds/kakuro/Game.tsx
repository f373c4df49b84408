import { DigitsGame } from "../../play/digits/DigitsGame";
import type { PlayerProps } from "../../play/frame/props";
import { kakuroSheet } from "./sheet";
import type { Kakuro } from "./types";

export default function KakuroGame(player: PlayerProps<Kakuro>) {
  return (
    <DigitsGame player={player} describe={() => kakuroSheet(player.puzzle)}>
      Fill each run with digits from 1 to 9 that add up to the number on its left or above it. None repeats in a run.
    </DigitsGame>
  );
}

import { useState } from "react";
import { HelpFor } from "../../play/frame/parts";
import type { PlayerProps } from "../../play/frame/props";
import { useGame } from "../../play/frame/useGame";
import { MarksFrame } from "../../play/marks/MarksFrame";
import { markRules } from "../../play/marks/rules";
import { capitalised } from "../../ui/text";
import { pictureOf } from "./field";
import { lookOf } from "./look";
import type { Nonogram } from "./types";

export default function NonogramGame(player: PlayerProps<Nonogram>) {
  const { puzzle, aids } = player;
  const [picture] = useState(() => pictureOf(puzzle, aids.deductions ?? []));
  const [rules] = useState(() => markRules(picture));
  const game = useGame(rules, player.progressKey);
  return (
    <MarksFrame
      player={player}
      game={game}
      field={picture}
      look={lookOf(picture, game.work.marks, game.view.cursor)}
      rule="The numbers are the runs of filled squares in each line, in order, with a gap between runs."
      reward={
        <p>
          The picture: <strong dir="auto">{capitalised(puzzle.picture)}</strong>
        </p>
      }
    >
      <HelpFor input="keys">Click or drag, or use the arrows: Space fills, and X or a right click crosses.</HelpFor>
      <HelpFor input="touch">Tap, or drag along a line.</HelpFor>
    </MarksFrame>
  );
}

import { useState } from "react";
import { HelpFor } from "../../play/frame/parts";
import type { PlayerProps } from "../../play/frame/props";
import { useGame } from "../../play/frame/useGame";
import { MarksFrame } from "../../play/marks/MarksFrame";
import { markRules } from "../../play/marks/rules";
import { fieldOf } from "./field";
import { lookOf } from "./look";
import type { StarBattle } from "./types";

export default function StarBattleGame(player: PlayerProps<StarBattle>) {
  const { puzzle, aids } = player;
  const [field] = useState(() => fieldOf(puzzle, aids.deductions ?? []));
  const [rules] = useState(() => markRules(field));
  const game = useGame(rules, player.progressKey);
  return (
    <MarksFrame player={player} game={game} field={field} look={lookOf(puzzle)} rule={ruleOf(puzzle)}>
      <HelpFor input="keys">A click or Space makes a star. A drag, X or a right click crosses.</HelpFor>
      <HelpFor input="touch">Tap a square, or drag to cross a line of them.</HelpFor>
    </MarksFrame>
  );
}

const ruleOf = ({ stars }: StarBattle) =>
  `Put ${stars === 1 ? "one star" : "two stars"} in each row, column and region. Stars never touch, even at a corner.`;

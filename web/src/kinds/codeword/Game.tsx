import { useState } from "react";
import { Frame } from "../../play/frame/Frame";
import { HelpFor, Status } from "../../play/frame/parts";
import type { PlayerProps } from "../../play/frame/props";
import { useGame } from "../../play/frame/useGame";
import { counted } from "../../ui/text";
import { Boxes } from "./Boxes";
import { codeOf } from "./code";
import { Keys } from "../../play/code/Keys";
import { codeRules } from "../../play/code/rules";
import { Board, type Face } from "../../play/squares/Board";
import type { Square } from "../../play/squares/sheet";
import { Tools } from "../../play/squares/Tools";
import { markOf } from "../../play/squares/work";
import type { Codeword } from "./types";

export default function CodewordGame(player: PlayerProps<Codeword>) {
  const [code] = useState(() => codeOf(player.puzzle));
  const [rules] = useState(() => codeRules(code));
  const game = useGame(rules, player.progressKey);
  const { work, view, act } = game;
  const current = code.blankOf[view.square];
  const faceOf = ({ index }: Square): Face => {
    const blank = code.blankOf[index] ?? 0;
    const letter = work.letters[blank] ?? "";
    return { letter, mark: markOf(code, work, blank), number: blank + 1, isLinked: blank === current };
  };

  return (
    <Frame
      player={player}
      game={game}
      layout="keypad"
      extent={counted(player.puzzle.words.length, "word")}
      tools={<Tools game={game} />}
      aside={
        <>
          {game.outcome === "playing" && <Keys alphabet={code.alphabet} used={work.letters} act={act} />}
          <Boxes code={code} work={work} current={current} onPick={(square) => act({ type: "pick", square })} />
          <Status game={game}>
            <HelpFor input="keys">Choose a square and type its letter. Enter goes to the next empty one.</HelpFor>
            <HelpFor input="touch">Tap a square, and then its letter.</HelpFor>
          </Status>
        </>
      }
    >
      <Board name="Codeword" sheet={code} hasBlocks current={view.square} faceOf={faceOf} act={act} />
    </Frame>
  );
}

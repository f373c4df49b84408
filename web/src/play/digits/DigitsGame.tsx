import { useEffect, useRef, useState, type ReactNode } from "react";
import { KIND_NAMES } from "../../kinds/names";
import { Frame } from "../frame/Frame";
import { HelpFor, HintButton, Status } from "../frame/parts";
import type { PlayerProps } from "../frame/props";
import { useGame } from "../frame/useGame";
import { Board } from "./Board";
import { Pad } from "./Pad";
import { digitRules } from "./rules";
import type { Sheet } from "./sheet";
import { Steps } from "./Steps";

interface DigitsGameProps {
  player: PlayerProps;
  /** Called once. */
  describe: () => Sheet;
  /** The puzzle's rules, in a sentence or two. */
  children: ReactNode;
}

/** The whole game of any puzzle whose cells take digits. */
export function DigitsGame({ player, describe, children }: DigitsGameProps) {
  const [sheet] = useState(describe);
  const [rules] = useState(() => digitRules(sheet, player.aids.hints ?? []));
  const game = useGame(rules, player.progressKey);
  // On a phone, a hint's words may be below the fold. Its cell matters more.
  const status = useRef<HTMLDivElement>(null);
  const hinted = game.view.hint?.cell;
  useEffect(() => {
    if (hinted === undefined) return;
    status.current?.scrollIntoView({ block: "nearest" });
    document.querySelector("[role=gridcell][aria-selected=true]")?.scrollIntoView({ block: "nearest" });
  }, [hinted]);

  return (
    <Frame
      player={player}
      game={game}
      layout="keypad"
      extent={`${sheet.size} × ${sheet.size}`}
      tools={
        <HintButton
          game={game}
          label={game.view.hint ? "Fill it in" : "Hint"}
          onClick={() => game.act({ type: "hint" })}
        />
      }
      aside={
        <>
          <Pad sheet={sheet} game={game} />
          <div ref={status}>
            <Status game={game}>
              {children}{" "}
              <HelpFor input="keys">
                Arrows move, and N turns pencil marks on and off.{sheet.highest > 9 && " For 12, type 1 and then 2."}
              </HelpFor>
            </Status>
            <Steps key={hinted} sheet={sheet} game={game} />
          </div>
        </>
      }
    >
      <Board name={KIND_NAMES[player.puzzle.kind]} sheet={sheet} game={game} />
    </Frame>
  );
}

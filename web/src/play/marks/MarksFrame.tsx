import { useEffect, useRef, type ReactNode } from "react";
import { Frame } from "../frame/Frame";
import { HintButton, Status } from "../frame/parts";
import type { PlayerProps } from "../frame/props";
import type { Game } from "../frame/useGame";
import { Board } from "./Board";
import type { Field } from "./field";
import type { Action } from "./input";
import type { Look } from "./look";
import styles from "./MarksFrame.module.css";
import { Pens } from "./Pens";
import type { View, Work } from "./rules";

interface MarksFrameProps {
  player: PlayerProps;
  game: Game<Work, View, Action>;
  field: Field;
  look: Look;
  reward?: ReactNode;
  /** The rule of the game, which stays in sight. */
  rule: string;
  /** How to play. */
  children: ReactNode;
}

/** The whole screen of a game of marks. */
export function MarksFrame({ player, game, field, look, reward, rule, children }: MarksFrameProps) {
  const { view, act } = game;
  // On a phone, a hint's words may be below the fold.
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (view.hint) status.current?.scrollIntoView({ block: "nearest" });
  }, [view.hint]);

  return (
    <Frame
      player={player}
      game={game}
      layout="keypad"
      extent={`${field.size} × ${field.size}`}
      tools={<HintButton game={game} label={view.hint ? "Do it" : "Hint"} onClick={() => act({ type: "hint" })} />}
      reward={reward}
      aside={
        game.outcome === "playing" && (
          <>
            <Pens look={look} pen={view.pen} onPick={(pen) => act({ type: "pen", pen })} />
            <div ref={status}>
              <Status game={game}>{children}</Status>
            </div>
            <p className={styles.rule}>{rule}</p>
          </>
        )
      }
    >
      <div className={styles.room}>
        <Board field={field} look={look} game={game} />
      </div>
    </Frame>
  );
}

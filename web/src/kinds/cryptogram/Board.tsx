import { useEffect, useId, useRef, type CSSProperties, type KeyboardEvent } from "react";
import type { View } from "../../play/code/rules";
import type { Game } from "../../play/frame/useGame";
import { describePlace, type Place } from "../../play/grid/places";
import { actionsForKey, type BoardAction } from "../../play/squares/input";
import { markOf, type Work } from "../../play/squares/work";
import styles from "./Board.module.css";
import type { Message } from "./message";

interface BoardProps {
  message: Message;
  game: Game<Work, View, BoardAction>;
}

/** Each word is a row of the grid, and the rows flow as text does. */
export function Board({ message, game: { work, view, act } }: BoardProps) {
  const id = useId();
  const { words, symbols, blankOf, isMirrored } = message;
  const current = useRef<HTMLDivElement>(null);
  useEffect(() => {
    current.current?.scrollIntoView({ block: "nearest" });
  }, [view.square]);

  const onKeyDown = (event: KeyboardEvent) => {
    const actions = actionsForKey(event, isMirrored);
    if (actions.length > 0) event.preventDefault();
    for (const action of actions) act(action);
  };
  const sign = (text: string, place: Place) => (
    <div key={place[1]} className={styles.sign} role="gridcell" aria-label={`${describePlace(place)}, ${text}`}>
      {text}
    </div>
  );
  const cell = (square: number, place: Place) => {
    const blank = blankOf[square] ?? 0;
    const [symbol = "", letter = "", mark] = [symbols[blank], work.letters[blank], markOf(message, work, blank)];
    return (
      // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- The grid holds the focus and takes the keys, for every cell.
      <div
        key={place[1]}
        ref={square === view.square ? current : undefined}
        id={`${id}-${square}`}
        className={styles.cell}
        role="gridcell"
        aria-label={[describePlace(place), `code ${symbol}`, letter || "empty", mark].filter(Boolean).join(", ")}
        aria-selected={square === view.square}
        aria-invalid={mark === "wrong" || undefined}
        data-mark={mark}
        data-linked={blank === blankOf[view.square]}
        onClick={() => act({ type: "pick", square })}
      >
        <span>{letter}</span>
        <small>{symbol}</small>
      </div>
    );
  };

  return (
    <div
      className={styles.grid}
      style={{ "--longest": Math.max(...words.map((word) => word.length)) } as CSSProperties}
      role="grid"
      aria-label="Cryptogram, with a row for each word"
      aria-activedescendant={`${id}-${view.square}`}
      tabIndex={0}
      dir={isMirrored ? "rtl" : "ltr"}
      onKeyDown={onKeyDown}
    >
      {words.map((word, row) => (
        <div key={row} role="row">
          {word.map((piece, col) => (typeof piece === "number" ? cell(piece, [row, col]) : sign(piece, [row, col])))}
        </div>
      ))}
    </div>
  );
}

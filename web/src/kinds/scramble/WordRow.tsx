/* eslint-disable jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- The grid holds the focus and takes the keys, for every row and cell. */
import type { CSSProperties, MouseEvent } from "react";
import { ClueText } from "../../play/ClueText";
import { describePlace } from "../../play/grid/places";
import { Icon } from "../../ui";
import styles from "./Board.module.css";
import { firstEmpty, isFull, letterIn } from "./line";
import type { Row } from "./state";

interface WordRowProps {
  id: string;
  at: Row;
  /** Its column, if it is in this row. */
  cursor?: number;
  onTap: (col?: number) => void;
}

/** One word: its clue, its tiles and its boxes. */
export function WordRow({ id, at: { row, word, line, isDone }, cursor, onTap }: WordRowProps) {
  const { length } = word.tiles;
  const verdict = isDone ? "right" : isFull(line) ? "wrong" : undefined;
  const cell = (col: number, ...label: (string | false | undefined)[]) => ({
    id: `${id}-${col}`,
    role: "gridcell",
    "aria-label": [describePlace([row, col]), ...label].filter(Boolean).join(", "),
    "aria-selected": col === cursor,
    onClick(event: MouseEvent) {
      event.stopPropagation();
      onTap(col);
    },
  });

  const tileAt = (letter: string, tile: number) => {
    const isUsed = line.boxes.includes(tile);
    return (
      <div key={tile} className={styles.tile} data-used={isUsed} {...cell(tile, `tile ${letter}`, isUsed && "used")}>
        {letter}
      </div>
    );
  };
  const boxAt = (box: number) => {
    const letter = letterIn(word, line, box);
    const origin = box < word.given ? "given" : box < line.fixed ? "revealed" : undefined;
    const isCircled = word.circled.includes(box);
    return (
      <div
        key={box}
        className={styles.box}
        data-origin={origin}
        data-circled={isCircled}
        data-next={cursor !== undefined && box === firstEmpty(line)}
        {...cell(
          length + box,
          `box ${box + 1} of ${length}`,
          letter ?? "empty",
          origin,
          isCircled && "circled",
          verdict,
        )}
      >
        {letter && <span key={letter}>{letter}</span>}
      </div>
    );
  };

  return (
    <div
      className={styles.row}
      style={{ "--letters": length, "--gaps": word.groups.length - 1 } as CSSProperties}
      role="row"
      data-current={cursor !== undefined}
      data-verdict={verdict}
      onClick={() => onTap()}
    >
      <div className={styles.head} role="rowheader">
        <b>{row + 1}</b>
        <span dir="auto">
          <ClueText clue={word.clue} />
        </span>
        <span className="visually-hidden">
          Mixed letters: {word.tiles.join(", ")}.
          {word.groups.length > 1 && ` Words of ${word.groups.map((group) => group.length).join(" and ")} letters.`}
        </span>
        {verdict && (
          <strong>
            <Icon name={isDone ? "check" : "close"} size={16} />
            <span className="visually-hidden">{verdict}</span>
          </strong>
        )}
      </div>
      <div className={styles.tiles}>{word.tiles.map(tileAt)}</div>
      <div className={styles.boxes}>
        {word.groups.map((group) => (
          <div key={group[0]}>{group.map(boxAt)}</div>
        ))}
      </div>
    </div>
  );
}

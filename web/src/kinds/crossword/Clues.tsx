import { memo, useEffect, useId, useRef, type KeyboardEvent } from "react";
import { ClueText } from "../../play/ClueText";
import { keepFocus } from "../../play/frame/keepFocus";
import { overshoot } from "../../play/viewport/scale";
import { Icon } from "../../ui";
import styles from "./Clues.module.css";
import type { Direction, Word } from "./layout";
import type { Standing } from "./marks";
import { DIRECTION_NAMES } from "./names";

interface CluesProps {
  direction: Direction;
  words: readonly Word[];
  standings: readonly Standing[];
  current: Word | undefined;
  crossing: Word | undefined;
  onPick: (word: number) => void;
}

/** One direction's clues. The list is one tab stop, and Up and Down move within it. */
export function Clues({ direction, words, standings, current, crossing, onPick }: CluesProps) {
  const id = useId();
  const list = useRef<HTMLOListElement>(null);
  const listed = words.filter((word) => word.direction === direction);
  const near = [current, crossing].find((word) => word?.direction === direction);

  useEffect(() => {
    // Only the list scrolls: scrollIntoView would move the page too.
    const item = near && list.current?.querySelector(`[value="${near.number}"]`)?.getBoundingClientRect();
    const box = list.current?.getBoundingClientRect();
    if (item && box) list.current?.scrollBy(0, overshoot(item.top, box.top, box.bottom - item.height));
  }, [near]);

  return (
    <div className={styles.clues}>
      <h2 id={id}>{DIRECTION_NAMES[direction]}</h2>
      <ol ref={list} aria-labelledby={id}>
        {listed.map((word) => (
          <Clue
            key={word.index}
            word={word}
            standing={standings[word.index]}
            place={word === current ? "current" : word === crossing ? "crossing" : undefined}
            isTabStop={word === (near ?? listed[0])}
            onPick={onPick}
          />
        ))}
      </ol>
    </div>
  );
}

function moveFocus(event: KeyboardEvent): void {
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const item = event.currentTarget.parentElement;
  (event.key === "ArrowDown" ? item?.nextElementSibling : item?.previousElementSibling)
    ?.querySelector("button")
    ?.focus();
}

interface ClueProps {
  word: Word;
  standing: Standing;
  place: "current" | "crossing" | undefined;
  isTabStop: boolean;
  onPick: (word: number) => void;
}

const Clue = memo(function Clue({ word, standing, place, isTabStop, onPick }: ClueProps) {
  return (
    <li value={word.number}>
      <button
        type="button"
        className={styles.clue}
        aria-current={place === "current" || undefined}
        data-place={place}
        data-standing={standing}
        tabIndex={isTabStop ? 0 : -1}
        onMouseDown={keepFocus}
        onClick={() => onPick(word.index)}
        onKeyDown={moveFocus}
      >
        <b>{word.number}</b>{" "}
        <span dir="auto">
          <ClueText clue={word.clue} /> <small>{word.lengths}</small>
        </span>
        <i>
          {standing === "right" && <Icon name="check" size={16} />}
          {standing === "wrong" && <Icon name="close" size={16} />}
          {standing && <span className="visually-hidden">, {standing}</span>}
        </i>
      </button>
    </li>
  );
});

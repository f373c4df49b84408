import type { ReactNode } from "react";
import { ClueText } from "../../play/ClueText";
import { keepFocus } from "../../play/frame/keepFocus";
import { IconButton } from "../../ui";
import styles from "./Dock.module.css";
import type { Word } from "./layout";
import { nameOf } from "./names";

interface ClueBarProps {
  word: Word | undefined;
  onStep: (sign: 1 | -1) => void;
  onPress: () => void;
  children?: ReactNode;
}

/** The current clue. The grid's keys do all that its buttons do, so they are no tab stops. */
export function ClueBar({ word, onStep, onPress, children }: ClueBarProps) {
  return (
    <div className={styles.clueBar} role="group" aria-label="Current clue">
      <IconButton icon="left" label="Previous clue" tabIndex={-1} onMouseDown={keepFocus} onClick={() => onStep(-1)} />
      {word && (
        <button type="button" className={styles.clue} tabIndex={-1} onMouseDown={keepFocus} onClick={onPress}>
          <b>{nameOf(word)}</b>{" "}
          <span dir="auto">
            <ClueText clue={word.clue} /> <small>{word.lengths}</small>
          </span>
        </button>
      )}
      <IconButton icon="right" label="Next clue" tabIndex={-1} onMouseDown={keepFocus} onClick={() => onStep(1)} />
      {children}
    </div>
  );
}

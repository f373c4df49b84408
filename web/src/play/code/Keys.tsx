import { keepFocus } from "../frame/keepFocus";
import { Icon } from "../../ui";
import styles from "./Keys.module.css";
import type { BoardAction } from "../squares/input";

interface KeysProps {
  /** In order, as a solver looks here for the letters that are left. */
  alphabet: string[];
  used: string[];
  act: (action: BoardAction) => void;
}

/** A used letter is dimmed, and can still be pressed to move it. */
export function Keys({ alphabet, used, act }: KeysProps) {
  const key = { type: "button", tabIndex: -1, onMouseDown: keepFocus } as const;
  return (
    <div className={styles.keys} role="group" aria-label="Keyboard">
      {alphabet.map((letter) => (
        <button
          key={letter}
          {...key}
          aria-label={used.includes(letter) ? `${letter}, used` : letter}
          data-used={used.includes(letter)}
          onClick={() => act({ type: "type", letter })}
        >
          {letter}
        </button>
      ))}
      <button {...key} aria-label="Backspace" onClick={() => act({ type: "backspace" })}>
        <Icon name="backspace" size={22} />
      </button>
    </div>
  );
}

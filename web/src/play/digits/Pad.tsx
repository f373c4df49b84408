import type { CSSProperties } from "react";
import { keepFocus } from "../frame/keepFocus";
import type { Game } from "../frame/useGame";
import { Button, Icon } from "../../ui";
import { everyDigit } from "./candidates";
import styles from "./Pad.module.css";
import type { Action, View, Work } from "./rules";
import type { Sheet } from "./sheet";

/** The digits, each with how many of it are still to place where that is known, and the pencil and the rubber. */
export function Pad({ sheet, game: { work, view, act } }: { sheet: Sheet; game: Game<Work, View, Action> }) {
  const { size, highest } = sheet;
  const isCounted = sheet.houses.length > 0;
  return (
    <div className={styles.pad} role="presentation" onMouseDown={keepFocus}>
      <div
        className={styles.digits}
        style={
          {
            "--in-line": highest > 9 ? highest / 2 : highest,
            "--in-square": Math.ceil(Math.sqrt(highest)),
          } as CSSProperties
        }
        role="group"
        aria-label="Digits"
        data-pencil={view.isPencil}
        data-many={highest > 9}
      >
        {everyDigit(highest).map((digit) => {
          const left = size - work.digits.filter((held) => held === digit).length;
          return (
            <button
              key={digit}
              type="button"
              aria-label={isCounted ? `${digit}, ${Math.max(0, left)} left` : undefined}
              onClick={() => act({ type: "digit", digit })}
            >
              <span>{digit}</span> {isCounted && <small>{left > 0 ? left : <Icon name="check" size={12} />}</small>}
            </button>
          );
        })}
      </div>
      <Button
        icon="pencil"
        aria-pressed={view.isPencil}
        aria-keyshortcuts="N"
        onClick={() => act({ type: "togglePencil" })}
      >
        Pencil
        <small className={styles.switch} aria-hidden="true">
          {view.isPencil ? "On" : "Off"}
        </small>
      </Button>
      <Button icon="backspace" onClick={() => act({ type: "erase" })}>
        Erase
      </Button>
    </div>
  );
}

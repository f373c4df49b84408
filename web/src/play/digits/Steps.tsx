import { useState } from "react";
import { Button } from "../../ui";
import { keepFocus } from "../frame/keepFocus";
import type { Game } from "../frame/useGame";
import type { Action, View, Work } from "./rules";
import type { Sheet } from "./sheet";
import styles from "./Steps.module.css";
import { describeStep } from "./techniques";

/** Of a longer list than `MOST`, only the last `KEPT` show at first. */
const [MOST, KEPT] = [6, 3];

/** The eliminations that a hint needs first. Pressing one marks its cells on the board. */
export function Steps({ sheet, game: { view, act } }: { sheet: Sheet; game: Game<Work, View, Action> }) {
  const [isUnfolded, setUnfolded] = useState(false);
  const { hint } = view;
  if (!hint?.steps.length) return null;
  const isLong = hint.steps.length > MOST;
  const first = isLong && !isUnfolded ? hint.steps.length - KEPT : 0;
  return (
    <div className={styles.steps} role="presentation" onMouseDown={keepFocus}>
      {isLong && (
        <Button
          size="small"
          icon={isUnfolded ? "up" : "down"}
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? "Hide" : "Show"} the first {hint.steps.length - KEPT} steps
        </Button>
      )}
      <ol key={first} aria-label="Steps of the hint">
        {[...hint.steps.entries()].slice(first).map(([step, elimination]) => (
          <li key={step}>
            <button type="button" aria-pressed={hint.step === step} onClick={() => act({ type: "toggleStep", step })}>
              <b>{step + 1}</b> <span>{describeStep(sheet, elimination)}</span>
            </button>
          </li>
        ))}
      </ol>
      <p>R2C5 is row 2, column 5. Press a step to see it.</p>
    </div>
  );
}

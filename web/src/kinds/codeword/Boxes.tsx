import { keepFocus } from "../../play/frame/keepFocus";
import type { Code } from "../../play/code/code";
import styles from "./Boxes.module.css";
import { markOf, type Work } from "../../play/squares/work";

interface BoxesProps {
  code: Code;
  work: Work;
  current: number | undefined;
  onPick: (square: number) => void;
}

/** The code so far. The grid's keys reach every number, so its boxes are no tab stops. */
export function Boxes({ code, work, current, onPick }: BoxesProps) {
  return (
    <div className={styles.boxes} role="group" aria-label="The code">
      {work.letters.map((letter, blank) => {
        const mark = markOf(code, work, blank);
        return (
          <button
            key={blank}
            type="button"
            tabIndex={-1}
            aria-label={[`Number ${blank + 1}`, letter || "empty", mark].filter(Boolean).join(", ")}
            aria-current={blank === current}
            data-number={blank + 1}
            data-mark={mark}
            onMouseDown={keepFocus}
            onClick={() => onPick(code.blankOf.indexOf(blank))}
          >
            {letter}
          </button>
        );
      })}
    </div>
  );
}

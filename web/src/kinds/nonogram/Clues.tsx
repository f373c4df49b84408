import type { Mark } from "../../play/marks/field";
import styles from "./Clues.module.css";
import { marksOn, type CluedLine } from "./field";
import { finishedIn } from "./runs";

interface CluesProps {
  of: "rows" | "columns";
  lines: CluedLine[];
  marks: Mark[];
  cursor: number;
}

export function Clues({ of, lines, marks, cursor }: CluesProps) {
  return (
    <div className={styles[of]}>
      {lines.map((line) => {
        const finished = finishedIn(line.clue, marksOn(line, marks));
        return (
          <div key={line.name} className={styles.clue} data-current={line.cells.includes(cursor)}>
            {(line.clue.length > 0 ? line.clue : [0]).map((run, at) => (
              <span key={at} data-finished={finished[at] ?? true}>
                {run}
              </span>
            ))}
          </div>
        );
      })}
    </div>
  );
}

import { describePlace } from "../grid/places";
import styles from "./Board.module.css";
import { directionOf, nameOfCage, runsAfter } from "./cages";
import { placeOf, type Sheet } from "./sheet";

/** A cell that takes no digit, with the totals of the runs that start after it. */
export function Clue({ sheet, cell, cursor }: { sheet: Sheet; cell: number; cursor: number }) {
  const runs = runsAfter(sheet, cell);
  const clues = runs.map((run) => nameOfCage(sheet, run)).join(", ");
  return (
    <div
      className={styles.clue}
      role="gridcell"
      aria-label={`${describePlace(placeOf(sheet.size, cell))}, ${clues || "block"}`}
      aria-readonly
    >
      {runs.map((run) => (
        <b key={directionOf(run)} data-direction={directionOf(run)} data-current={run.cells.includes(cursor)}>
          {run.target}
        </b>
      ))}
    </div>
  );
}

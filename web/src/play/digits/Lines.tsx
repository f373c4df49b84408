import { memo } from "react";
import styles from "./Board.module.css";
import { outlineOf, rulingOf } from "./outlines";
import { cellsOfEach, type Sheet } from "./sheet";

/** The cells' padding in Board.module.css keeps digits and pencil marks inside this. */
const CAGE_INSET = 0.08;

/** The ruling, the walls of boxes and regions, and the cages. */
export const Lines = memo(function Lines({ sheet }: { sheet: Sheet }) {
  const { size, cageStyle } = sheet;
  const cages = sheet.cages.map(({ cells }) => cells);
  const walled = cageStyle === "walled" ? cages : cellsOfEach(sheet, "box", "region");
  return (
    <svg className={styles.lines} viewBox={`0 0 ${size} ${size}`} preserveAspectRatio="none" aria-hidden="true">
      <path className={styles.ruling} d={rulingOf(size)} />
      <path className={styles.walls} d={walled.map((cells) => outlineOf(size, cells)).join("")} />
      {cageStyle === "dashed" && (
        <path className={styles.dashes} d={cages.map((cells) => outlineOf(size, cells, CAGE_INSET)).join("")} />
      )}
    </svg>
  );
});

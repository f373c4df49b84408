import { memo, type CSSProperties } from "react";
import styles from "./Board.module.css";
import { CROSSED, EMPTY, MARKED, type Mark } from "./field";
import { CROSS } from "./look";

interface CellProps {
  id: string;
  label: string;
  mark: Mark;
  /** The shape of a mark that does not fill its cell. */
  path: string | undefined;
  hue: number | undefined;
  isCurrent: boolean;
  isRuledOut: boolean;
  isClashing: boolean;
  isHinted: boolean;
  /** What the hint would put here. */
  wanted: Mark | undefined;
}

const NAMES = { [EMPTY]: "empty", [MARKED]: "marked", [CROSSED]: "crossed" };
const SQUARE = "M6 6h12v12H6z";

/** Its props are plain values, so that a drag draws only the cells that it changes. */
export const Cell = memo(function Cell({ id, label, mark, path, hue, wanted, ...is }: CellProps) {
  const shown = mark === EMPTY ? (wanted ?? EMPTY) : mark;
  const shape = { [EMPTY]: undefined, [MARKED]: path ?? (mark === EMPTY && SQUARE), [CROSSED]: CROSS }[shown];
  return (
    <div
      id={id}
      className={styles.cell}
      style={hue === undefined ? undefined : ({ "--hue": hue } as CSSProperties)}
      role="gridcell"
      aria-label={label}
      aria-selected={is.isCurrent}
      aria-invalid={is.isClashing || undefined}
      data-mark={NAMES[mark]}
      data-tinted={hue !== undefined}
      data-ruled-out={is.isRuledOut}
      data-hinted={is.isHinted}
      data-wanted={wanted !== undefined}
    >
      {shape && (
        <svg viewBox="0 0 24 24" aria-hidden="true" data-shape={NAMES[shown]}>
          <path d={shape} />
        </svg>
      )}
    </div>
  );
});

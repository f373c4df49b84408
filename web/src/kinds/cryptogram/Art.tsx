import { cellsOf, Letters } from "../art";
import styles from "../art.module.css";

// A small letter is still to be found, and shows only its code.
const ROWS = ["TImE AnD", "", "TIDE wAIT"];

export function Art() {
  const squares = cellsOf(ROWS).filter(({ mark }) => mark !== " ");
  return (
    <>
      <rect className={styles.sheet} width="90" height="60" />
      <g transform="translate(4.5 13) scale(.9)">
        <path className={styles.current} d="M20 0h10v17H20z" />
        <path className={styles.cell} d={squares.map(({ x, y }) => `M${x + 1} ${y + 9.5}h8`).join("")} />
        <g className={styles.written}>
          <Letters rows={ROWS.map((row) => row.replace(/[a-z]/g, " "))} />
        </g>
        {squares.map(({ mark, x, y, key }) => (
          <text key={key} transform={`translate(${x + 5} ${y + 14.6}) scale(.7)`}>
            {(((parseInt(mark, 36) * 7 + 3) % 26) + 10).toString(36).toUpperCase()}
          </text>
        ))}
      </g>
    </>
  );
}

import { Letters } from "../art";
import styles from "../art.module.css";

/** Each cage's column, row and label. */
const CAGES = [
  [0, 0, "3÷"],
  [1, 0, "7+"],
  [3, 0, "2"],
  [1, 1, "8×"],
  [2, 1, "1−"],
  [0, 2, "2÷"],
  [2, 2, "8+"],
  [1, 3, "3×"],
] as const;

export function Art() {
  return (
    <g transform="scale(1.5)">
      <rect className={styles.sheet} width="40" height="40" />
      <rect className={styles.current} x="10" y="10" width="10" height="10" />
      <path className={styles.rule} d="M10 0v40M20 0v40M30 0v40M0 10h40M0 20h40M0 30h40" />
      <path className={styles.wall} d="M0 0h40v40H0zM10 0v40M30 0v10M10 10h30M20 10v20M0 20h10M20 20h20M10 30h20v10" />
      {CAGES.map(([col, row, label]) => (
        <text key={label} x={col * 10 + 0.9} y={row * 10 + 3} fontSize="2.4" textAnchor="start">
          {label}
        </text>
      ))}
      <g className={styles.written} transform="translate(0 .8)">
        <Letters rows={["1342", "3", "", " 13"]} />
      </g>
    </g>
  );
}

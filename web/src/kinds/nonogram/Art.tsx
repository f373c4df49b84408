import { cellsOf, Letters } from "../art";
import styles from "../art.module.css";

const CLUES = ["    24442", "  11", "   5", "   5", "   3", "   1"];
const FILLED = ["", "     # #", "    #####", "    #####", "     ##"];

export function Art() {
  const filled = cellsOf(FILLED).filter(({ mark }) => mark === "#");
  return (
    <g transform="translate(-10 0)">
      <rect className={styles.sheet} x="20" width="70" height="60" />
      <path className={styles.written} d={filled.map(({ x, y }) => `M${x} ${y}h10v10h-10z`).join("")} />
      <path className={styles.current} d="M70 40h10v10H70z" />
      <path className={styles.rule} d="M50 0v60M60 0v60M70 0v60M80 0v60M20 20h70M20 30h70M20 40h70M20 50h70" />
      <path className={styles.wall} d="M40 10h50v50H40zM43 13l4 4m0-4-4 4M63 13l4 4m0-4-4 4M83 13l4 4m0-4-4 4" />
      <Letters rows={CLUES} />
    </g>
  );
}

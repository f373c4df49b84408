import { cellsOf } from "../art";
import styles from "../art.module.css";

const STAR = "l1.1 2.3 2.5.4-1.8 1.7.4 2.5-2.2-1.2-2.2 1.2.4-2.5-1.8-1.7 2.5-.4z";
const STARS = [" *", "   *", "     *", "*"];

export function Art() {
  const stars = cellsOf(STARS).filter(({ mark }) => mark === "*");
  return (
    <g transform="translate(15 0)">
      <rect className={styles.sheet} width="60" height="60" />
      <path className={styles.word} d="M30 0h30v10H50v20H20V10h10zM0 20h20v20H10v20H0z" />
      <path className={styles.current} d="M20 40h10v10H20z" />
      <path
        className={styles.rule}
        d="M10 0v60M20 0v60M30 0v60M40 0v60M50 0v60M0 10h60M0 20h60M0 30h60M0 40h60M0 50h60"
      />
      <path
        className={styles.wall}
        d="M0 0h60v60H0zM30 0v10H20v30H10v20M0 20h20M60 10H50v20H20M40 30v20H30v10M40 40h20"
      />
      <path className={styles.written} d={stars.map(({ x, y }) => `M${x + 5} ${y + 1.4}${STAR}`).join("")} />
    </g>
  );
}

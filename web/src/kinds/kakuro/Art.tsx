import { cellsOf, Letters } from "../art";
import styles from "../art.module.css";

const SOLUTION = ["#########", "#97##31##", "#8612437#", "##839#298", "#79#83#12", "#12#71#31"];
const cells = cellsOf(SOLUTION);

/** The total of the digits that follow a cell, up to the next block. */
function sumAfter(at: number, step: number): number {
  const digit = Number(cells[at + step]?.mark);
  return digit ? digit + sumAfter(at + step, step) : 0;
}

export function Art() {
  return (
    <>
      <rect className={styles.sheet} width="90" height="60" />
      <rect className={styles.current} x="30" y="20" width="10" height="10" />
      {cells.map(({ mark, x, y, key }, at) => {
        const [across, down] = [1, 9].map((step) => (mark === "#" && sumAfter(at, step)) || undefined);
        return (
          <g key={key} transform={`translate(${x} ${y})`} fontSize="3">
            {mark === "#" && <rect className={styles.word} width="10" height="10" />}
            <path className={styles.cell} d={`M0 0h10v10H0z${(across ?? down) ? "l10 10" : ""}`} />
            <text x="7.2" y="4.2">
              {across}
            </text>
            <text x="3" y="8.4">
              {down}
            </text>
          </g>
        );
      })}
      <g className={styles.written}>
        <Letters rows={["", " 97  31", " 861", "  8", " 79", " 12"]} />
      </g>
    </>
  );
}

import type { Look } from "../../play/marks/look";
import type { StarBattle } from "./types";

/** Hues this far apart never come round to the same one. */
const GOLDEN_ANGLE = 137.5;

export function lookOf({ regions }: StarBattle): Look {
  const regionOf = regions.flat();
  const walls = regions.flatMap((own, row) =>
    own.flatMap((region, col) => [
      col > 0 && own[col - 1] !== region ? `M${col} ${row}v1` : "",
      row > 0 && regions[row - 1]?.[col] !== region ? `M${col} ${row}h1` : "",
    ]),
  );
  return {
    name: "Star Battle",
    pen: { label: "Star", path: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z" },
    walls: walls.join(""),
    detailOf: (cell) => `Region ${(regionOf[cell] ?? 0) + 1}`,
    hueOf: (cell) => (regionOf[cell] ?? 0) * GOLDEN_ANGLE,
  };
}

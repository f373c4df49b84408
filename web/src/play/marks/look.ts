import type { ReactNode } from "react";
import type { Point } from "../viewport/scale";

/** How a kind dresses the grid of marks. */
export interface Look {
  name: string;
  /** What the button for marks says, and its icon. The icon is also the mark, unless marks fill their cells. */
  pen: { label: string; path: string };
  fillsCells?: boolean;
  /** The heavy lines: an SVG path, in cells. */
  walls: string;
  /** More for a screen reader to say of a cell. */
  detailOf: (cell: number) => string;
  /** A cell's tint, as an angle on the colour wheel. */
  hueOf?: (cell: number) => number;
  /** What stands to the left of the grid and above it, and stays in sight, with the room for each in cells. */
  margins?: { room: Point; left: ReactNode; top: ReactNode };
}

export const CROSS = "m7 7 10 10M17 7 7 17";

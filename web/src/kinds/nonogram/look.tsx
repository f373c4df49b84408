import { placeOf, type Mark } from "../../play/marks/field";
import type { Look } from "../../play/marks/look";
import { Clues } from "./Clues";
import type { CluedLine, Picture } from "./field";

/** In cells: a digit's width, the gap between two numbers of a row, and the height of a column's number. */
const [DIGIT, GAP, HEIGHT] = [0.39, 0.28, 0.72];

const widthOf = ({ clue }: CluedLine) => clue.join("").length * DIGIT + clue.length * GAP;
const heightOf = ({ clue }: CluedLine) => clue.length * HEIGHT + 0.15;

/** In quarters of a cell, which keeps the grid near whole pixels. */
const roomFor = (needs: number[]) => Math.ceil(4 * Math.max(1, ...needs)) / 4;

export function lookOf({ size, lines }: Picture, marks: Mark[], cursor: number): Look {
  const [rows, columns] = [lines.slice(0, size), lines.slice(size)];
  const fifths = [...rows.keys()].filter((at) => at > 0 && at % 5 === 0);
  const spoken = (line?: CluedLine) => (line?.clue.length ? line.clue.join(" ") : "none");
  return {
    name: "Nonogram",
    pen: { label: "Fill", path: "M6 6h12v12H6z" },
    fillsCells: true,
    walls: fifths.map((at) => `M${at} 0v${size}M0 ${at}h${size}`).join(""),
    detailOf(cell) {
      const [row, col] = placeOf(size, cell);
      return `Row's runs: ${spoken(rows[row])}. Column's runs: ${spoken(columns[col])}`;
    },
    margins: {
      room: [roomFor(rows.map(widthOf)), roomFor(columns.map(heightOf))],
      left: <Clues of="rows" lines={rows} marks={marks} cursor={cursor} />,
      top: <Clues of="columns" lines={columns} marks={marks} cursor={cursor} />,
    },
  };
}

// Checks the reasons that place a digit against a board.
import { makes } from "./cages";
import { everyDigit, placesOf, type Candidates } from "./candidates";
import { cellsOfEach, type Cage, type Sheet } from "./sheet";
import type { Hint, Technique } from "./types";

export interface Position {
  sheet: Sheet;
  digits: readonly number[];
  candidates: Candidates;
}

type Placing = Pick<Hint, "cell" | "digit" | "technique" | "pattern">;

export const areSame = (a: readonly number[], b: readonly number[]) =>
  a.length === b.length && a.every((x) => b.includes(x));
const outside = (cells: number[], others: number[]) => cells.filter((cell) => !others.includes(cell));

/** Every single on the board, the easiest first. */
export function singlesOn({ sheet, digits, candidates }: Position): Placing[] {
  const [rows, cols] = [cellsOfEach(sheet, "row"), cellsOfEach(sheet, "column")];
  const [lines, boxes] = [cellsOfEach(sheet, "row", "column", "diagonal"), cellsOfEach(sheet, "box", "region")];
  const blanksIn = (house: number[]) => house.filter((cell) => digits[cell] === 0);
  const find = (technique: Technique, patterns: number[][], placesIn: (pattern: number[], digit: number) => number[]) =>
    patterns.flatMap((pattern) =>
      everyDigit(sheet.highest).flatMap((digit) => {
        const [cell, another] = placesIn(pattern, digit);
        const isSingle = cell !== undefined && another === undefined && candidates[cell]?.includes(digit);
        return isSingle ? { cell, digit, technique, pattern } : [];
      }),
    );
  const scanning = (along: number[][]) => (box: number[], digit: number) =>
    outside(blanksIn(box), along.filter((line) => line.some((cell) => digits[cell] === digit)).flat());
  const hidden = (house: number[], digit: number) => placesOf(candidates, digit, house);
  const alone = candidates.flatMap((open, cell) => (open.length === 1 ? [[cell]] : []));
  const completing = (cage: Cage) => {
    const [cell, another] = blanksIn(cage.cells);
    if (cell === undefined || another !== undefined) return [];
    const held = cage.cells.filter((other) => other !== cell).map((other) => digits[other] ?? 0);
    const fitting = candidates[cell]?.filter((digit) => makes(cage, [...held, digit])) ?? [];
    return find("last-cell", [cage.cells], (_, digit) => (areSame(fitting, [digit]) ? [cell] : []));
  };
  return [
    ...find("last-cell", [...lines, ...boxes], blanksIn),
    ...sheet.cages.flatMap(completing),
    ...find("one-way-scan", boxes, scanning(rows)),
    ...find("one-way-scan", boxes, scanning(cols)),
    ...find("single-in-box", boxes, hidden),
    ...find("single-in-line", lines, hidden),
    ...find("naked-single", alone, hidden),
  ];
}

/** Whether the technique, in that pattern, puts the digit in the cell. */
export function holds(position: Position, { cell, digit, technique, pattern }: Placing): boolean {
  const { sheet, candidates } = position;
  const houses = sheet.houses.map(({ cells }) => cells);
  const around = houses.filter((house) => outside(pattern, house).length === 0);
  const isConfined = (confined: number, house: number[]) => areSame(placesOf(candidates, confined, house), pattern);
  const isLeft = (cells: number[]) => areSame(placesOf(candidates, digit, cells), [cell]);
  switch (technique) {
    // A cage that needed a digit needs it still, whatever else has been filled in.
    case "single-in-cage":
      return isLeft(pattern);
    case "direct-locked": {
      const apart = houses.filter((house) => areSame(outside(house, pattern), house));
      return (
        around.some((house) => isConfined(digit, house)) &&
        around.some((locked) => apart.some((house) => isLeft(outside(house, locked))))
      );
    }
    case "direct-hidden-pair":
      return around.some((house) => {
        const pair = everyDigit(sheet.highest).filter((other) => other !== digit && isConfined(other, house));
        return pair.length === 2 && pattern.length === 2 && isLeft(outside(house, pattern));
      });
    default:
      return singlesOn(position).some(
        (single) =>
          single.technique === technique &&
          single.cell === cell &&
          single.digit === digit &&
          areSame(single.pattern, pattern),
      );
  }
}

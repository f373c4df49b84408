import type { Cage, Sheet } from "./sheet";

const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷", "=": "" };

export const sumOf = (digits: readonly number[]) => digits.reduce((sum, digit) => sum + digit, 0);

/** Whether these digits, one for each of its cells, make a cage's target. */
export function makes({ op, target }: Cage, digits: readonly number[]): boolean {
  const [larger, smaller] = [Math.max(...digits), Math.min(...digits)];
  if (op === "-") return larger - smaller === target;
  if (op === "/") return larger === smaller * target;
  return (op === "*" ? digits.reduce((product, digit) => product * digit, 1) : sumOf(digits)) === target;
}

export const cageWord = ({ cageStyle }: Sheet) => (cageStyle === "run" ? "run" : "cage");

/** As it is printed. Where all cages are sums, none has a sign. */
export const labelOf = ({ cageStyle }: Sheet, { op, target }: Cage) =>
  `${target}${cageStyle === "walled" ? SIGNS[op] : ""}`;

export const directionOf = ({ cells: [first = 0, second] }: Cage) => (second === first + 1 ? "across" : "down");

/** Such as "12× cage", "cage of 12" or "17 across". */
export function nameOfCage(sheet: Sheet, cage: Cage): string {
  if (sheet.cageStyle === "run") return `${cage.target} ${directionOf(cage)}`;
  return sheet.cageStyle === "walled" ? `${labelOf(sheet, cage)} cage` : `cage of ${cage.target}`;
}

export const cagesAt = ({ cages }: Sheet, cell: number) => cages.filter(({ cells }) => cells.includes(cell));

/** The runs whose clue is in this cell. */
export const runsAfter = ({ cages, size }: Sheet, cell: number) =>
  cages.filter((run) => run.cells[0] === cell + (directionOf(run) === "across" ? 1 : size));

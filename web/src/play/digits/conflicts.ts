// What on a board breaks a rule, judged without the solution.
import { cagesAt, cageWord, makes, nameOfCage } from "./cages";
import type { Cage, Sheet } from "./sheet";

const hasRival = ({ peers }: Sheet, digits: readonly number[], cell: number) =>
  digits[cell] !== 0 && [...(peers[cell] ?? [])].some((peer) => digits[peer] === digits[cell]);

function isMissed(cage: Cage, digits: readonly number[]): boolean {
  const held = cage.cells.map((cell) => digits[cell] ?? 0);
  return !held.includes(0) && !makes(cage, held);
}

/** For each cell, whether a peer holds the same digit, or its cage is full and misses its target. */
export function conflictsIn(sheet: Sheet, digits: readonly number[]): boolean[] {
  const missed = sheet.cages.filter((cage) => isMissed(cage, digits)).flatMap(({ cells }) => cells);
  return digits.map((_, cell) => hasRival(sheet, digits, cell) || missed.includes(cell));
}

export function describeConflict(sheet: Sheet, digits: readonly number[], cell: number): string | undefined {
  if (hasRival(sheet, digits, cell)) {
    const house = sheet.houses.find(
      ({ cells }) => cells.includes(cell) && cells.some((other) => other !== cell && digits[other] === digits[cell]),
    );
    return `There is another ${digits[cell] ?? 0} in this ${house?.name ?? cageWord(sheet)}.`;
  }
  const missed = cagesAt(sheet, cell).find((cage) => isMissed(cage, digits));
  return missed && `The digits of the ${nameOfCage(sheet, missed)} do not make ${missed.target}.`;
}

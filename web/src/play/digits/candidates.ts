import type { Sheet } from "./sheet";

/** For each cell, the digits that can still go there. A filled cell has none. */
export type Candidates = readonly (readonly number[])[];

export const everyDigit = (highest: number) => Array.from({ length: highest }, (_, index) => index + 1);

export function candidatesOn({ highest, peers, solution }: Sheet, digits: readonly number[]): Candidates {
  return digits.map((held, cell) => {
    if (held !== 0 || solution[cell] === 0) return [];
    const seen = [...(peers[cell] ?? [])].map((peer) => digits[peer]);
    return everyDigit(highest).filter((digit) => !seen.includes(digit));
  });
}

export function without(candidates: Candidates, ruledOut: readonly (readonly number[])[]): Candidates {
  return candidates.map((digits, cell) =>
    digits.filter((digit) => !ruledOut.some(([at, gone]) => at === cell && gone === digit)),
  );
}

/** Those of the cells where the digit can still go. */
export function placesOf(candidates: Candidates, digit: number, cells: readonly number[]): number[] {
  return cells.filter((cell) => candidates[cell]?.includes(digit));
}

import { MARKED, type Deduction, type Field, type Mark } from "../../play/marks/field";
import { capitalised } from "../../ui/text";
import { housesOf, nameOf, touches, type House } from "./houses";
import { reasonFor } from "./reasons";
import type { StarBattle } from "./types";

const starsIn = ({ cells }: House, marks: Mark[]) => cells.filter((cell) => marks[cell] === MARKED).length;

export function fieldOf(puzzle: StarBattle, deductions: readonly Deduction[]): Field {
  const { size, stars } = puzzle;
  const houses = housesOf(puzzle);
  const cells = [...Array(size * size).keys()];
  const neighbours = cells.map((cell) => cells.filter((other) => touches(size, cell, other)));
  const touchesStar = (marks: Mark[], cell: number) => neighbours[cell]?.some((other) => marks[other] === MARKED);
  return {
    size,
    solution: cells.map((cell) => puzzle.solution.some(([row, col]) => row * size + col === cell)),
    deductions,
    marked: "starred",
    hasRuns: false,
    ruledOut: (marks) => [
      ...cells.filter((cell) => touchesStar(marks, cell)),
      ...houses.flatMap((house) => (starsIn(house, marks) >= stars ? house.cells : [])),
    ],
    explain: (deduction) =>
      reasonFor({ houses, stars, earlier: deductions.slice(0, deductions.indexOf(deduction)) }, deduction),
    clashAt(marks, cell) {
      if (touchesStar(marks, cell)) return "Stars may not touch, even at a corner.";
      const crowded = houses.find((house) => house.cells.includes(cell) && starsIn(house, marks) > stars);
      return crowded && `${capitalised(nameOf([crowded]))} has too many stars.`;
    },
  };
}

// A puzzle of digits, described by its cells, houses and cages. Cells are counted in reading order.
import type { Place } from "../grid/places";

/** Cells that hold every digit once. */
export interface House {
  name: "row" | "column" | "diagonal" | "box" | "region";
  cells: number[];
}

/** Cells whose digits make a target. */
export interface Cage {
  cells: number[];
  op: "+" | "-" | "*" | "/" | "=";
  target: number;
}

export interface Description {
  solution: number[][];
  givens?: number[][];
  /** The highest digit, where that is not the grid's side. */
  highest?: number;
  houses: House[];
  cages?: Cage[];
  /** Dashed inside their cells, walled, or as runs after a clue. Only in a walled cage may a digit repeat. */
  cageStyle?: "dashed" | "walled" | "run";
}

export interface Sheet extends Pick<Description, "houses" | "cageStyle"> {
  size: number;
  highest: number;
  /** A cell that takes no digit has 0. */
  solution: number[];
  givens: number[];
  cages: Cage[];
  /** For each cell, the others that cannot hold the same digit. */
  peers: Set<number>[];
}

export function sheetOf({ solution, givens, highest, houses, cages = [], cageStyle }: Description): Sheet {
  const digits = solution.flat();
  const peers = digits.map(() => new Set<number>());
  for (const { cells } of cageStyle === "walled" ? houses : [...houses, ...cages]) {
    for (const cell of cells) for (const other of cells) if (other !== cell) peers[cell]?.add(other);
  }
  return {
    size: solution.length,
    highest: highest ?? solution.length,
    solution: digits,
    givens: givens?.flat() ?? digits.map(() => 0),
    houses,
    cages,
    cageStyle,
    peers,
  };
}

export const placeOf = (size: number, cell: number): Place => [Math.floor(cell / size), cell % size];

/** The cells at these places, in reading order. */
export const cellsAt = (size: number, places: readonly (readonly number[])[]) =>
  places.map(([row = 0, col = 0]) => row * size + col).sort((a, b) => a - b);

/** A house for each number from 0 that `numberOf` gives. */
export function housesBy(
  size: number,
  name: House["name"],
  numberOf: (...place: Place) => number | undefined,
): House[] {
  const houses: House[] = [];
  for (let cell = 0; cell < size * size; cell++) {
    const number = numberOf(...placeOf(size, cell));
    if (number !== undefined) (houses[number] ??= { name, cells: [] }).cells.push(cell);
  }
  return houses;
}

export const rowsAndColumns = (size: number) => [
  ...housesBy(size, "row", (row) => row),
  ...housesBy(size, "column", (_, col) => col),
];

/** The houses of one name that make up exactly these cells, if there are any. */
export function housesMaking({ houses }: Sheet, cells: readonly number[]): House[] {
  const within = houses.filter((house) => house.cells.every((cell) => cells.includes(cell)));
  const alike = within.filter(({ name }) => name === within[0]?.name);
  return alike.flatMap((house) => house.cells).length === cells.length ? alike : [];
}

export const cellsOfEach = ({ houses }: Sheet, ...names: House["name"][]) =>
  houses.filter(({ name }) => names.includes(name)).map(({ cells }) => cells);

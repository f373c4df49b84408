import { linesOf, placeOf } from "../../play/marks/field";
import type { StarBattle } from "./types";

/** A row, column or region, each of which takes the same number of stars. */
export interface House {
  sort: "row" | "column" | "region";
  /** Among those of its sort, from 1. */
  number: number;
  cells: number[];
}

export function housesOf({ size, regions }: StarBattle): House[] {
  const regionOf = regions.flat();
  return [
    ...linesOf(size).map(({ cells }, at): House => ({
      sort: at < size ? "row" : "column",
      number: (at % size) + 1,
      cells,
    })),
    ...[...new Set(regionOf)].map((region): House => ({
      sort: "region",
      number: region + 1,
      cells: [...regionOf.keys()].filter((cell) => regionOf[cell] === region),
    })),
  ];
}

export function touches(size: number, a: number, b: number): boolean {
  const [[rowA, colA], [rowB, colB]] = [placeOf(size, a), placeOf(size, b)];
  return a !== b && Math.abs(rowA - rowB) <= 1 && Math.abs(colA - colB) <= 1;
}

/** As "rows 2 and 3". A region has no name that the solver can see. */
export function nameOf(houses: House[]): string {
  const [sort = "region", isOne] = [houses[0]?.sort, houses.length === 1];
  if (sort === "region") return isOne ? "this region" : `these ${houses.length} regions`;
  return `${sort}${isOne ? "" : "s"} ${new Intl.ListFormat("en-GB").format(houses.map(({ number }) => String(number)))}`;
}

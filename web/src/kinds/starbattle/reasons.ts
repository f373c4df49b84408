// A deduction gives only cells. Which rows, columns or regions it is about is worked out from the board that it met.
import type { Deduction } from "../../play/marks/field";
import { capitalised } from "../../ui/text";
import { nameOf, type House } from "./houses";

const SORTS = ["row", "column", "region"] as const;

interface Before {
  houses: House[];
  stars: number;
  earlier: readonly Deduction[];
}

/** The houses of each sort that a pattern lies in, whether it holds all their open cells, and the stars that they need. */
function groupsAround({ houses, stars, earlier }: Before, pattern: number[]) {
  const placed = earlier.flatMap(({ marked }) => marked);
  const settled = new Set([...placed, ...earlier.flatMap(({ crossed }) => crossed)]);
  return SORTS.map((sort) => {
    const own = houses.filter((house) => house.sort === sort && house.cells.some((cell) => pattern.includes(cell)));
    const cells = own.flatMap((house) => house.cells);
    return {
      name: nameOf(own),
      cells,
      isConfined: cells.every((cell) => settled.has(cell) || pattern.includes(cell)),
      needs: own.length * stars - placed.filter((cell) => cells.includes(cell)).length,
    };
  });
}

export function reasonFor(before: Before, { reason, pattern, crossed }: Deduction): string {
  const groups = groupsAround(before, pattern);
  const house = groups.find(({ cells }) => cells.length === pattern.length);
  const name = house?.name ?? "the highlighted part";
  const stars = before.stars === 1 ? "star" : "stars";
  switch (reason) {
    case "touching":
      return "Stars never touch, so the squares around this one are crossed.";
    case "full":
      return `${capitalised(name)} has its ${stars}, so the rest of it is crossed.`;
    case "only-places":
      return `There is no way to give ${name} its ${stars} without a star where shown.`;
    case "crowding":
      return `A star on a dashed square would leave ${name} no room for its ${stars}.`;
    default:
      for (const from of groups.filter(({ isConfined }) => isConfined)) {
        const to = groups.find(({ cells, needs }) => needs === from.needs && crossed.every((at) => cells.includes(at)));
        if (!to) continue;
        const wanted = from.needs === 1 ? "a star" : `${from.needs} stars`;
        return (
          `${capitalised(from.name)} must have ${wanted} in the highlighted squares. ` +
          `That fills ${to.name}, so the dashed squares are crossed.`
        );
      }
      return "The stars that must go in the highlighted squares leave none for the dashed ones.";
  }
}

import { expect, test } from "vitest";
import { playing } from "../../play/fixtures/playing";
import { MARKED, type Deduction } from "../../play/marks/field";
import { markRules } from "../../play/marks/rules";
import { fieldOf } from "./field";
import { STAR_BATTLE } from "./sample";

const field = fieldOf(STAR_BATTLE, []);
const star = (cell: number) => ({ type: "toggle", mark: MARKED, cell }) as const;
const after = (...cells: number[]) => playing(markRules(field))(...cells.map(star));

test("a star rules out its neighbours, lines and region", () => {
  const out = new Set(field.ruledOut(after(7).work.marks));
  expect(out).toEqual(new Set([2, 3, 4, 5, 6, 7, 10, 11, 15]));
});

test("a clash is named, and a star that is only wrong is not", () => {
  expect(after(0, 5).note).toBe("Stars may not touch, even at a corner.");
  expect(after(0, 3).note).toBe("Row 1 has too many stars.");
  expect(after(11, 13).note).toBe("This region has too many stars.");
  expect(after(0)).toMatchObject({ note: undefined, newErrors: 1 });
});

test("a reason names what it rests on", () => {
  const steps: Deduction[] = [
    { reason: "confined", pattern: [0, 1], marked: [], crossed: [2, 3] },
    { reason: "crowding", pattern: [0, 1], marked: [], crossed: [4, 5] },
    { reason: "counting", pattern: [0, 1, 6, 7], marked: [], crossed: [4, 5] },
    { reason: "only-places", pattern: [4, 5, 6, 7], marked: [7], crossed: [] },
  ];
  const last = (...order: number[]) => {
    const own = order.flatMap((at) => steps[at] ?? []);
    return own.map((step) => fieldOf(STAR_BATTLE, own).explain(step, step)).at(-1);
  };
  expect(last(0)).toMatch(/^This region must have a star in the highlighted squares\. That fills row 1,/);
  expect(last(1)).toBe("A star on a dashed square would leave this region no room for its star.");
  expect(last(0, 2)).toMatch(/^These 2 regions must have 2 stars .* fills rows 1 and 2,/);
  expect(last(3)).toMatch(/give row 2 its star/);
});

import { expect, test } from "vitest";
import { outlineOf } from "./outlines";

test("an inset outline is closed, at inner corners too", () => {
  const ends = outlineOf(3, [0, 1, 3], 0.1).split(/[ML]/).slice(1);
  expect(ends.filter((end) => ends.filter((other) => other === end).length !== 2)).toEqual([]);
  expect(ends).toEqual(expect.arrayContaining(["0.1 0.1", "1.9 0.9", "0.9 0.9", "0.9 1.9"]));
});

test("the end of one row does not join the start of the next", () => {
  expect(outlineOf(3, [2, 3]).match(/M/g)).toHaveLength(8);
});

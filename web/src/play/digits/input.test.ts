import { expect, test } from "vitest";
import { typed } from "./input";

/** What the keys do, with "1…" for a 1 that is still held back. */
function outcomeOf(highest: number, ...keys: string[]) {
  let holdsOne = false;
  const done: (string | number)[] = [];
  for (const key of keys) {
    const next = typed({ key }, highest, holdsOne);
    holdsOne = next.holdsOne;
    done.push(...next.actions.map((action) => (action.type === "digit" ? action.digit : action.type)));
  }
  return holdsOne ? [...done, "1…"] : done;
}

test("two keys make one number, with no wrong 1 on the way", () => {
  expect(outcomeOf(16, "1", "0", "1", "1", "1", "Shift", "6", "2", "1")).toEqual([10, 11, 16, 2, "1…"]);
});

test("a held 1 goes in before any other key, unless that erases", () => {
  expect(outcomeOf(16, "1", "ArrowLeft", "1", "Backspace")).toEqual([1, "arrow", "erase"]);
});

test("no 1 is held where digits stop at 9", () => {
  expect(outcomeOf(9, "1", "2")).toEqual([1, 2]);
});

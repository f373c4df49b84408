import { expect, test } from "vitest";
import type { Flag } from "../api";
import { complaints, marks, queueSummary } from "./wording";

const flag = (fields: Partial<Flag>): Flag => ({
  word: "OTTER",
  clue: "River swimmer",
  clue_source: "theme",
  good: 0,
  wrong: 0,
  too_hard: 0,
  unfit: 0,
  state: "flagged",
  replacement: null,
  ...fields,
});

test("only the marks that were given are named, and praise is no complaint", () => {
  const marked = flag({ good: 4, wrong: 2, too_hard: 1 });
  expect([marks(marked), complaints(marked)]).toEqual(["2 wrong, 1 too hard, 4 good", 3]);
  expect(marks(flag({}))).toBe("No marks");
});

test("the summary counts what waits and what is decided", () => {
  const summary = (...states: Flag["state"][]) => queueSummary(states.map((state) => flag({ state })));
  expect(summary("held", "flagged", "flagged", "kept", "dropped")).toBe("1 held back, 2 flagged, 2 decided.");
  expect(summary("flagged")).toBe("1 flagged.");
  expect(summary("edited")).toBe("Nothing is waiting for review.");
});

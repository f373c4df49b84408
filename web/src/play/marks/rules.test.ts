import { expect, test } from "vitest";
import { playing, session } from "../fixtures/playing";
import { CROSSED, MARKED, type Field } from "./field";
import { actionForKey, type Action } from "./input";
import { markRules } from "./rules";

/** The top row and the middle cell are to be marked. */
const FIELD: Field = {
  size: 3,
  solution: Array.from("111010000", (digit) => digit === "1"),
  deductions: [
    { reason: "line", pattern: [0, 1, 2], marked: [0, 1, 2], crossed: [] },
    { reason: "line", pattern: [6, 7, 8], marked: [], crossed: [6, 7, 8] },
    { reason: "line", pattern: [1, 4, 7], marked: [4], crossed: [] },
  ],
  marked: "filled",
  hasRuns: true,
  ruledOut: () => [6, 7, 8],
  explain: (_, { marked }) => `Mark ${marked.join()}.`,
};
const rules = markRules(FIELD);
const after = playing(rules);
const board = (...actions: Action[]) => after(...actions).work.marks.join("");
const press = (cell: number): Action => ({ type: "press", cell });
const drag = (row: number, col: number): Action => ({ type: "drag", to: [row, col] });
const mark = (cell: number): Action => ({ type: "toggle", mark: MARKED, cell });
const cross = (cell: number): Action => ({ type: "toggle", mark: CROSSED, cell });
const [RELEASE, HINT] = [{ type: "release" }, { type: "hint" }] as const;

test("a tap puts down the pen's mark, and a second takes it out", () => {
  expect(board(press(0), RELEASE, { type: "pen", pen: CROSSED }, press(1), RELEASE)).toBe("120000000");
  expect(board(press(0), RELEASE, press(0), RELEASE)).toBe("000000000");
});

test("a drag keeps to one line, spares other marks, and can be taken back", () => {
  expect(board(press(0), drag(1, 9))).toBe("111000000");
  expect(board(cross(3), press(0), drag(0, 2), drag(2, 1))).toBe("100200100");
  expect(board(mark(0), mark(1), cross(2), press(0), drag(0, 2))).toBe("002000000");
  expect(board(press(0), drag(0, 2), { type: "cancel" })).toBe("000000000");
});

test("where marks have no runs, a drag crosses", () => {
  const { work } = playing(markRules({ ...FIELD, hasRuns: false }))(mark(2), press(0), drag(0, 2));
  expect(work.marks.join("")).toBe("221000000");
});

test("a wrong stroke is one error, once it is let go", () => {
  expect(session(rules, press(6), drag(2, 2), RELEASE, cross(0)).errors).toBe(1);
  expect(session(rules, press(1), drag(2, 1), drag(0, 1), RELEASE).errors).toBe(0);
});

test("keys mark, cross and clear, and Shift carries a mark along", () => {
  const keys = (...names: string[]) =>
    board(...names.flatMap((key) => actionForKey({ key, shiftKey: key === "ArrowRight" }) ?? []));
  expect(keys(" ", "ArrowRight", "ArrowDown", "x")).toBe("110020000");
  expect(keys("Enter", "ArrowUp", "Delete", "Delete")).toBe("000000000");
});

test("the marks alone solve it", () => {
  expect(rules.outcome(after(mark(0), mark(1), mark(2), mark(4)).work)).toBe("solved");
  expect(after(mark(0), mark(1), mark(2), mark(3)).note).toMatch(/not all are right/);
});

test("a hint points out a mistake first", () => {
  expect(after(mark(5), HINT).note).toBe("Row 2, column 3 should not be filled.");
  expect(after(cross(4), HINT).note).toBe("Row 2, column 2 should not be crossed.");
  expect(board(mark(5), HINT, HINT)).toBe("000000000");
});

test("a hint is what is left of the next step, past crosses that go without saying", () => {
  expect(after(mark(1), HINT).note).toBe("Mark 0,2.");
  expect(session(rules, HINT, HINT, HINT)).toMatchObject({ hints: 2, play: { note: "Mark 4." } });
});

test("a hint stays only while it is being carried out", () => {
  expect(after(HINT, mark(0)).note).toBe("Mark 0,1,2.");
  expect(after(HINT, mark(4)).view.hint).toBeUndefined();
  expect(after(HINT, press(0), drag(0, 2), RELEASE).view.hint).toBeUndefined();
});

test("with no steps to go by, a hint gives a mark away", () => {
  expect(playing(markRules({ ...FIELD, deductions: [] }))(HINT).note).toBe("Row 1, column 1 is filled.");
});

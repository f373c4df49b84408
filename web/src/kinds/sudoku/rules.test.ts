import { describe, expect, test } from "vitest";
import { conflictsIn } from "../../play/digits/conflicts";
import { actionForKey } from "../../play/digits/input";
import { digitRules, hasMark, type Action } from "../../play/digits/rules";
import { playing } from "../../play/fixtures/playing";
import { HINTS, SUDOKU } from "./sample";
import { sudokuSheet } from "./sheet";
import type { Sudoku } from "./types";

const sheet = sudokuSheet(SUDOKU);
const rules = digitRules(sheet, HINTS);
const after = playing(rules);

const keys = (...names: string[]) => names.flatMap((key) => actionForKey({ key }) ?? []);
const at = (cell: number, ...names: string[]): Action[] => [{ type: "pick", cell }, ...keys(...names)];
const HINT: Action = { type: "hint" };
const marksAt = (cell: number, ...actions: Action[]) =>
  [1, 2, 3, 4].filter((digit) => hasMark(after(...actions).work.marks[cell] ?? 0, digit));

describe("digits", () => {
  test("go in a blank, and come out with Backspace, Delete or 0", () => {
    expect(after(...keys("2")).work.digits[0]).toBe(2);
    for (const key of ["Backspace", "Delete", "0"]) expect(after(...keys("2", key)).work.digits[0]).toBe(0);
  });
  test("leave a given alone, and go no higher than the size", () => {
    expect(after(...at(2, "1", "Delete"), ...at(0, "5")).work).toBe(rules.start.work);
  });
  test("come from the top row of a keyboard that needs Shift for them", () => {
    expect(actionForKey({ key: "é", code: "Digit2" })).toEqual({ type: "digit", digit: 2 });
  });
  test("with Ctrl or Cmd stay the browser's", () => {
    expect([actionForKey({ key: "1", ctrlKey: true }), actionForKey({ key: "n", metaKey: true })]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

test("arrows move, and stop at the edge", () => {
  expect(after(...keys("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight")).view.cursor).toBe(5);
  expect(after(...at(3, "ArrowRight")).view.cursor).toBe(3);
});

describe("pencil marks", () => {
  test("have a mode key, and each is turned on and off", () => {
    expect(marksAt(0, ...keys("n", "1", "2", "4", "2"))).toEqual([1, 4]);
    expect(after(...keys("n", "1")).work.digits[0]).toBe(0);
    expect(after(...keys("n", "N", "1")).work.digits[0]).toBe(1);
  });
  test("are cleared from peers on entry, and only from peers", () => {
    const actions = [...keys("n", "3"), ...at(1, "1", "2"), ...at(4, "1"), ...at(15, "1"), ...at(0, "n", "1")];
    expect([0, 1, 4, 15].map((cell) => marksAt(cell, ...actions))).toEqual([[], [2], [], [1]]);
  });
  test("are erased, and do not go over a digit", () => {
    expect(marksAt(0, ...keys("n", "1", "Backspace"))).toEqual([]);
    expect(marksAt(0, ...keys("1", "n", "2"))).toEqual([]);
  });
});

test("a conflict marks every cell in it, and is said aloud", () => {
  const { work, note } = after(...keys("4"));
  expect(conflictsIn(sheet, work.digits).flatMap((clashes, cell) => (clashes ? [cell] : []))).toEqual([0, 3, 5, 12]);
  expect(note).toBe("There is another 4 in this row.");
});

describe("a cell's peers", () => {
  const rows = Array.from({ length: 6 }, (_, row) => Array<number>(6).fill(row));
  const seen = (change: Partial<Sudoku>) => {
    const { peers } = sudokuSheet({ ...SUDOKU, size: 6, solution: rows, ...change });
    return [8, 13, 35].filter((cell) => peers[0]?.has(cell));
  };
  test("include its box, which at 6×6 has two rows and three columns", () => {
    expect(seen({})).toEqual([8]);
  });
  test("include its diagonal or its cage, and a region in place of the box", () => {
    const cells = [0, 1, 2].map((row): [number, number] => [row, 1]);
    expect(seen({ variant: "diagonal" })).toEqual([8, 35]);
    expect(seen({ variant: "killer", cages: [{ cells: [[0, 0], ...cells], sum: 10 }] })).toEqual([8, 13]);
    expect(seen({ variant: "jigsaw", regions: rows })).toEqual([]);
  });
});

describe("a hint", () => {
  test("names the technique of the next step, and keeps its digit back", () => {
    const { work, view, note } = after(HINT);
    expect(note).toBe("Last cell: this row has only one blank.");
    expect([work, view.cursor, view.hint?.pattern]).toEqual([rules.start.work, 4, [4, 5, 6, 7]]);
  });
  test("fills the digit in when asked again, as part of the same hint", () => {
    expect(after(HINT, HINT, ...keys("Delete")).work.digits[4]).toBe(3);
    expect([rules.isHint(HINT, after()), rules.isHint(HINT, after(HINT))]).toEqual([true, false]);
  });
  test("passes over what is done", () => {
    const { view, note } = after(...at(4, "3"), HINT);
    expect([view.cursor, note]).toEqual([0, "Naked single: only one digit can still go in this cell."]);
  });
  test("needs no stored hint", () => {
    expect(playing(digitRules(sheet, []))(HINT).note).toMatch(/^Last cell/);
  });
  test("points at a mistake first", () => {
    expect(after(...at(15, "2"), HINT).note).toBe("Row 4, column 4 is wrong.");
  });
});

test("it is solved by the last right digit, and revealed if every digit was given", () => {
  const nearly = [...at(0, "1"), ...at(1, "2"), ...at(4, "3")];
  expect(rules.outcome(after(...nearly, ...at(15, "2")).work)).toBe("playing");
  expect(rules.outcome(after(...nearly, ...at(15, "1")).work)).toBe("solved");
  expect(rules.outcome(after(...Array<Action>(8).fill(HINT)).work)).toBe("revealed");
});

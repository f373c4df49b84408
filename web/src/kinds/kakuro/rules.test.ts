import { expect, test } from "vitest";
import { runsAfter } from "../../play/digits/cages";
import { actionForKey } from "../../play/digits/input";
import { playing } from "../../play/fixtures/playing";
import sample, { KAKURO } from "./sample";
import { kakuroSheet } from "./sheet";

const { rules } = sample;
const keys = (...names: string[]) => names.flatMap((key) => actionForKey({ key }) ?? []);
const after = playing(rules);

test("a clue is in the cell before its run", () => {
  const clues = [0, 1, 2, 3, 6].map((cell) => runsAfter(kakuroSheet(KAKURO), cell).map(({ target }) => target));
  expect(clues).toEqual([[], [17], [8], [16], [9]]);
});

test("arrows keep off the clues, and Enter goes to the next blank", () => {
  expect(after(...keys("ArrowUp", "ArrowLeft")).view.cursor).toBe(4);
  expect(after(...keys("9", "Enter", "Enter", "Enter", "Enter")).view.cursor).toBe(5);
});

test("a repeat in a run, and a full run with the wrong total, are said aloud", () => {
  expect(after(...keys("8", "Enter", "8")).note).toBe("There is another 8 in this run.");
  expect(after(...keys("8", "Enter", "7")).note).toBe("The digits of the 16 across do not make 16.");
});

test("a hint finds a run's last cell", () => {
  const { view, note } = after(...keys("9"), { type: "hint" });
  expect(note).toBe("Last cell: the 16 across has only one blank, and only one digit there makes 16.");
  expect(view.cursor).toBe(5);
});

test("digits go up to 9 whatever the size, and the clues need none", () => {
  expect(rules.outcome(after(...keys("9", "Enter", "7", "Enter", "8", "Enter", "1")).work)).toBe("solved");
});

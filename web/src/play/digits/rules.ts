import { isBelow, isListOf, isRecord, isSetBelow } from "../frame/checks";
import { withErrors, type Play, type Rules } from "../frame/rules";
import { describePlace, nextInUse, type Step } from "../grid/places";
import { describeConflict } from "./conflicts";
import { adviceFor, type StoredHint } from "./hints";
import { placeOf, type Sheet } from "./sheet";
import { describeHint } from "./techniques";
import type { Elimination } from "./types";

/** Cells are counted in reading order. */
export interface Work {
  /** Each cell's digit, givens included, or 0. */
  digits: number[];
  /** Each cell's pencil marks: bit 0 for the digit 1, and so on. */
  marks: number[];
  /** Cells that were given away, and can no longer be changed. */
  revealed: number[];
}

interface ShownHint {
  cell: number;
  pattern: number[];
  steps: Elimination[];
  reason: string;
  /** The step whose pattern is marked in place of the hint's own. */
  step?: number;
}

export interface View {
  cursor: number;
  isPencil: boolean;
  /** The hint that has been given. Asking again fills its cell in. */
  hint: ShownHint | null;
}

export type Action =
  | { type: "digit"; digit: number }
  | { type: "pick"; cell: number }
  | { type: "arrow"; step: Step }
  | { type: "toggleStep"; step: number }
  | { type: "erase" | "nextBlank" | "togglePencil" | "hint" };

type State = Play<Work, View>;

export function hasMark(marks: number, digit: number): boolean {
  return (marks & markOf(digit)) !== 0;
}

function markOf(digit: number): number {
  return 1 << (digit - 1);
}

export function digitRules(sheet: Sheet, hints: readonly StoredHint[]): Rules<Work, View, Action> {
  const { size, highest, givens, solution, peers } = sheet;
  const blanks = [...givens.keys()].filter((cell) => givens[cell] !== solution[cell]);
  const inUse = Array.from({ length: size }, (_, row) =>
    solution.slice(row * size, (row + 1) * size).map((digit) => digit || null),
  );
  const noMarks = givens.map(() => 0);
  const isFixed = (work: Work, cell: number) => givens[cell] === solution[cell] || work.revealed.includes(cell);
  const isWrong = (work: Work, cell: number) => work.digits[cell] !== 0 && work.digits[cell] !== solution[cell];

  function put(work: Work, cell: number, digit: number): Work {
    const clearedMarks = (marks: number, other: number) =>
      other === cell ? 0 : digit > 0 && peers[cell]?.has(other) ? marks & ~markOf(digit) : marks;
    const digits = work.digits.map((held, other) => (other === cell ? digit : held));
    return { ...work, digits, marks: work.marks.map(clearedMarks) };
  }

  function enter(play: State, digit: number): State {
    const { work } = play;
    const { cursor, isPencil } = play.view;
    if (digit > highest || isFixed(work, cursor) || work.digits[cursor] === digit) return play;
    if (isPencil) {
      if (work.digits[cursor] !== 0) return play;
      const marks = work.marks.map((held, cell) => (cell === cursor ? held ^ markOf(digit) : held));
      return { work: { ...work, marks }, view: play.view };
    }
    const entered = { work: put(work, cursor, digit), view: { ...play.view, hint: null } };
    const next = withErrors(entered, Number(digit !== solution[cursor]));
    const note = describeConflict(sheet, next.work.digits, cursor);
    return note ? { ...next, note } : next;
  }

  function hint(play: State): State {
    const { work, view } = play;
    if (view.hint) {
      const { cell } = view.hint;
      const digit = solution[cell] ?? 0;
      return {
        work: { ...put(work, cell, digit), revealed: [...work.revealed, cell] },
        view: { ...view, cursor: cell, hint: null },
        note: `${describePlace(placeOf(size, cell))} is ${digit}.`,
      };
    }
    const pointAt = (shown: ShownHint): State => ({
      work,
      view: { ...view, cursor: shown.cell, hint: shown },
      note: shown.reason,
    });
    // Any reason would rest on a mistake.
    const cell = blanks.find((blank) => isWrong(work, blank));
    if (cell !== undefined) {
      return pointAt({ cell, pattern: [cell], steps: [], reason: `${describePlace(placeOf(size, cell))} is wrong.` });
    }
    if (blanks.every((blank) => work.digits[blank] !== 0)) return play;
    const advice = adviceFor(sheet, hints, work.digits);
    return pointAt({ ...advice, reason: describeHint(sheet, advice) });
  }

  function reduce(play: State, action: Action): State {
    const { work, view } = play;
    switch (action.type) {
      case "digit":
        return enter(play, action.digit);
      case "erase": {
        const isEmpty = work.digits[view.cursor] === 0 && work.marks[view.cursor] === 0;
        if (isEmpty || isFixed(work, view.cursor)) return play;
        return { work: put(work, view.cursor, 0), view: { ...view, hint: null } };
      }
      case "pick":
        return { work, view: { ...view, cursor: action.cell } };
      case "arrow": {
        const next = nextInUse(inUse, placeOf(size, view.cursor), action.step);
        return next ? { work, view: { ...view, cursor: next[0] * size + next[1] } } : play;
      }
      case "nextBlank": {
        const empty = blanks.filter((cell) => work.digits[cell] === 0);
        return { work, view: { ...view, cursor: empty.find((cell) => cell > view.cursor) ?? empty[0] ?? view.cursor } };
      }
      case "togglePencil":
        return {
          work,
          view: { ...view, isPencil: !view.isPencil },
          note: `Pencil marks are ${view.isPencil ? "off" : "on"}.`,
        };
      case "toggleStep": {
        if (!view.hint) return play;
        const step = view.hint.step === action.step ? undefined : action.step;
        return { work, view: { ...view, hint: { ...view.hint, step } }, note: view.hint.reason };
      }
      case "hint":
        return hint(play);
    }
  }

  return {
    start: {
      work: { digits: givens, marks: noMarks, revealed: [] },
      view: { cursor: blanks[0] ?? 0, isPencil: false, hint: null },
    },
    reduce,
    outcome(work) {
      if (blanks.some((cell) => work.digits[cell] !== solution[cell])) return "playing";
      return work.revealed.length === blanks.length ? "revealed" : "solved";
    },
    solution: (work) => ({
      digits: solution,
      marks: noMarks,
      revealed: [...work.revealed, ...blanks.filter((cell) => work.digits[cell] !== solution[cell])],
    }),
    read(saved) {
      if (!isRecord(saved)) return null;
      const { digits, marks, revealed } = saved;
      if (!isListOf(digits, (digit) => isBelow(digit, highest + 1)) || digits.length !== givens.length) return null;
      if (!isListOf(marks, (held) => isBelow(held, 1 << highest)) || marks.length !== givens.length) return null;
      if (!isSetBelow(revealed, givens.length)) return null;
      const work = { digits, marks, revealed };
      return solution.every((digit, cell) => !isFixed(work, cell) || digits[cell] === digit) ? work : null;
    },
    isHint: (action, { view }) => action.type === "hint" && view.hint === null,
    settle: (view) => ({ ...view, hint: null }),
  };
}

import { isBelow, isListOf, isRecord } from "../frame/checks";
import { withErrors, type Play, type Rules } from "../frame/rules";
import { EMPTY, isWrong, MARKED, placeOf, type Field, type Mark } from "./field";
import { hintAfter, hintFor, type Hint } from "./hints";
import type { Action } from "./input";
import { lineTowards, painted, type Stroke } from "./stroke";

export interface Work {
  marks: Mark[];
}

export interface View {
  cursor: number;
  /** What a pointer puts down. */
  pen: Mark;
  stroke?: Stroke;
  /** The hint that has been given. Asking again carries it out. */
  hint?: Hint;
}

type State = Play<Work, View>;

export function markRules(field: Field): Rules<Work, View, Action> {
  const { solution } = field;
  const isMark = (item: unknown): item is Mark => isBelow(item, 3);
  return {
    start: { work: { marks: solution.map(() => EMPTY) }, view: { cursor: 0, pen: MARKED } },
    reduce: (play, action) => reduce(field, play, action),
    outcome: ({ marks }) => (isSolved(field, marks) ? "solved" : "playing"),
    solution: () => ({ marks: solution.map((isMarked) => (isMarked ? MARKED : EMPTY)) }),
    read(saved) {
      const marks = isRecord(saved) && saved.marks;
      return isListOf(marks, isMark) && marks.length === solution.length ? { marks } : null;
    },
    isHint: (action, { view }) => action.type === "hint" && !view.hint,
    settle: ({ cursor, pen }) => ({ cursor, pen }),
  };
}

const isSolved = ({ solution }: Field, marks: Mark[]) =>
  solution.every((isMarked, cell) => isMarked === (marks[cell] === MARKED));

function reduce(field: Field, play: State, action: Action): State {
  const { work, view } = play;
  const { cursor, stroke } = view;
  const enter = (cell: number, marks: Mark[]) =>
    judged(field, work.marks, changed(play, marks, { cursor: cell, stroke: undefined }));
  switch (action.type) {
    case "toggle": {
      const { mark, cell = cursor } = action;
      return enter(cell, painted(field, { before: work.marks, pen: mark, cells: [cell] }));
    }
    case "arrow": {
      const [row, col] = placeOf(field.size, cursor);
      const next = lineTowards(field.size, cursor, [row + action.step[0], col + action.step[1]]).at(-1) ?? cursor;
      if (action.isPainting) return enter(next, work.marks.with(next, work.marks[cursor] ?? EMPTY));
      return changed(play, work.marks, { cursor: next });
    }
    case "pen":
      return changed(play, work.marks, { pen: action.pen });
    case "press":
      return drawn(field, play, { before: work.marks, pen: view.pen, cells: [action.cell] });
    case "drag": {
      if (!stroke) return play;
      const cells = lineTowards(field.size, stroke.cells[0] ?? cursor, action.to);
      return cells.at(-1) === cursor ? play : drawn(field, play, { ...stroke, cells });
    }
    case "release":
      return stroke ? judged(field, stroke.before, changed(play, work.marks, { stroke: undefined })) : play;
    case "cancel":
      return stroke ? changed(play, stroke.before, { stroke: undefined }) : play;
    case "hint":
      return hinted(field, play);
  }
}

function changed({ work, view }: State, marks: Mark[], change: Partial<View>): State {
  const isSame = marks.every((mark, cell) => mark === work.marks[cell]);
  return { work: isSame ? work : { marks }, view: { ...view, ...change }, note: view.hint?.reason };
}

function drawn(field: Field, play: State, stroke: Stroke): State {
  const { cells } = stroke;
  const next = changed(play, painted(field, stroke), { stroke, cursor: cells.at(-1) ?? 0 });
  return field.hasRuns && cells.length > 1 && !next.note ? { ...next, note: `${cells.length} squares.` } : next;
}

/** Ends a move. It is one error if it made any wrong mark. A cross is only the solver's own note. */
function judged(field: Field, before: Mark[], { work, view }: State): State {
  const { marks } = work;
  const made = [...marks.keys()].filter((cell) => marks[cell] === MARKED && before[cell] !== MARKED);
  const hint = hintAfter(view.hint, before, marks);
  const clash = made.map((cell) => field.clashAt?.(marks, cell)).find(Boolean);
  const play = { work, view: { ...view, hint }, note: hint?.reason ?? clash ?? noteIfFull(field, marks) };
  return withErrors(play, Number(made.some((cell) => isWrong(field, marks, cell))));
}

function noteIfFull(field: Field, marks: Mark[]): string | undefined {
  const isFull = marks.filter((mark) => mark === MARKED).length === field.solution.filter(Boolean).length;
  return isFull && !isSolved(field, marks) ? `Enough squares are ${field.marked}, but not all are right.` : undefined;
}

function hinted(field: Field, play: State): State {
  const { work, view } = play;
  if (view.hint) {
    const { wanted } = view.hint;
    const marks = work.marks.map((mark, cell) => wanted.get(cell) ?? mark);
    return { work: { marks }, view: { cursor: view.cursor, pen: view.pen } };
  }
  const hint = hintFor(field, work.marks);
  if (!hint) return play;
  const [cursor = view.cursor] = hint.wanted.keys();
  return { work, view: { cursor, pen: view.pen, hint }, note: hint.reason };
}

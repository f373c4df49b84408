import { withErrors, type Play, type Rules } from "../frame/rules";
import type { Code } from "./code";
import type { BoardAction } from "../squares/input";
import { check, commonRules, noteIfFull } from "../squares/judge";
import { isFixed, isRight, readWork, reveal, startWork, write, type Work } from "../squares/work";

export interface View {
  square: number;
}

type State = Play<Work, View>;

const nameOf = ({ symbols }: Code, blank: number) => symbols[blank] ?? "";

export function codeRules(code: Code): Rules<Work, View, BoardAction> {
  const work = startWork(code);
  return {
    ...commonRules(code),
    start: { work, view: { square: squareFrom(code, 0, (blank) => !work.letters[blank]) ?? 0 } },
    reduce: (play, action) => reduce(code, play, action),
    read(saved) {
      const read = readWork(code, saved);
      const used = read?.letters.filter(Boolean) ?? [];
      return new Set(used).size === used.length ? read : null;
    },
  };
}

function reduce(code: Code, play: State, action: BoardAction): State {
  const { work, view } = play;
  const blank = code.blankOf[view.square] ?? 0;
  const goTo = (square = view.square) => ({ work, view: { square } });
  switch (action.type) {
    case "pick":
      return goTo(action.square);
    case "arrow":
      return goTo(code.stepFrom(view.square, action.step));
    case "next":
      return goTo(squareFrom(code, view.square + 1, (other) => !work.letters[other]));
    case "type":
      return code.alphabet.includes(action.letter) ? assign(code, play, blank, action.letter) : play;
    case "backspace":
    case "clear":
      return isFixed(code, work, blank) ? refused(code, play, blank) : { work: write(code, work, blank, ""), view };
    case "hint":
      return hinted(code, play);
    case "check":
      return check(code, play);
    case "turn":
      return play;
  }
}

/** The first square from this one on, going round, whose symbol is wanted. */
function squareFrom({ blankOf }: Code, from: number, isWanted: (blank: number) => boolean): number | undefined {
  const wanted = blankOf.flatMap((blank, square) => (isWanted(blank) ? square : []));
  return wanted.find((square) => square >= from) ?? wanted[0];
}

/** A letter stands for one symbol only, so it leaves the one that it had. */
function without(code: Code, work: Work, letter: string): Work {
  return work.letters.includes(letter) ? write(code, work, work.letters.indexOf(letter), "") : work;
}

function refused(code: Code, { work, view }: State, blank: number): State {
  return { work, view, note: `${nameOf(code, blank)} is ${work.letters[blank] ?? ""}, which was given.` };
}

function assign(code: Code, play: State, blank: number, letter: string): State {
  const holder = play.work.letters.indexOf(letter);
  if (holder === blank) return play;
  const fixed = [blank, holder].find((at) => isFixed(code, play.work, at));
  if (fixed !== undefined) return refused(code, play, fixed);
  if (letter === nameOf(code, blank)) return { ...play, note: "No letter stands for itself." };
  const work = write(code, without(code, play.work, letter), blank, letter);
  const told =
    holder < 0
      ? `${letter} is in every ${nameOf(code, blank)}.`
      : `${letter} moved from ${nameOf(code, holder)} to ${nameOf(code, blank)}.`;
  const note = noteIfFull(code, work) ?? told;
  return withErrors({ work, view: play.view, note }, Number(!isRight(code, work, blank)));
}

function hinted(code: Code, play: State): State {
  const square = squareFrom(code, play.view.square, (blank) => !isRight(code, play.work, blank));
  if (square === undefined) return play;
  const blank = code.blankOf[square] ?? 0;
  const letter = code.answers[blank] ?? "";
  const work = reveal(code, without(code, play.work, letter), blank);
  return { work, view: { square }, note: `${nameOf(code, blank)} is ${letter}.` };
}

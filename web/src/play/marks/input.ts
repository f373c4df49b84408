import { belongsToBrowser, type KeyPress } from "../grid/keys";
import { stepOf, type Place, type Step } from "../grid/places";
import { CROSSED, EMPTY, MARKED, type Mark } from "./field";

export type Action =
  /** Puts a mark in a cell, or the current one, or takes it out if it is there. */
  | { type: "toggle"; mark: Mark; cell?: number }
  | { type: "arrow"; step: Step; isPainting?: boolean }
  | { type: "pen"; pen: Mark }
  | { type: "press"; cell: number }
  | { type: "drag"; to: Place }
  | { type: "release" | "cancel" | "hint" };

const KEYS: Partial<Record<string, Mark>> = {
  " ": MARKED,
  Enter: MARKED,
  x: CROSSED,
  X: CROSSED,
  Backspace: EMPTY,
  Delete: EMPTY,
};

export function actionForKey(press: KeyPress): Action | undefined {
  if (belongsToBrowser(press)) return undefined;
  const step = stepOf(press.key);
  if (step) return { type: "arrow", step, isPainting: press.shiftKey };
  // The code serves layouts that have no X.
  const mark = KEYS[press.key] ?? (press.code === "KeyX" ? CROSSED : undefined);
  return mark === undefined ? undefined : { type: "toggle", mark };
}

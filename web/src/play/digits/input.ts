import { belongsToBrowser, type KeyPress } from "../grid/keys";
import { stepOf } from "../grid/places";
import type { Action } from "./rules";

/** The code serves layouts whose top row needs Shift for digits. */
function digitOf({ key, code = "" }: KeyPress): number | undefined {
  const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return digit === undefined ? undefined : Number(digit);
}

export function actionForKey(press: KeyPress): Action | undefined {
  if (belongsToBrowser(press)) return undefined;
  const step = stepOf(press.key);
  if (step) return { type: "arrow", step };
  const digit = digitOf(press);
  if (digit === 0 || press.key === "Backspace" || press.key === "Delete") return { type: "erase" };
  if (digit) return { type: "digit", digit };
  if (press.key === "Enter") return { type: "nextBlank" };
  return ["n", "N", " "].includes(press.key) || press.code === "KeyN" ? { type: "togglePencil" } : undefined;
}

export const ONE: Action = { type: "digit", digit: 1 };

/** What a key does. Where numbers go past 9, a 1 is held back until the next key shows whether it begins one. */
export function typed(press: KeyPress, highest: number, holdsOne: boolean): { actions: Action[]; holdsOne: boolean } {
  const digit = belongsToBrowser(press) ? undefined : digitOf(press);
  if (press.key === "Shift") return { actions: [], holdsOne };
  if (holdsOne && digit !== undefined && 10 + digit <= highest) {
    return { actions: [{ type: "digit", digit: 10 + digit }], holdsOne: false };
  }
  if (digit === 1 && highest > 9) return { actions: [], holdsOne: true };
  const action = actionForKey(press);
  const held = holdsOne && action?.type !== "erase" ? [ONE] : [];
  return { actions: action ? [...held, action] : held, holdsOne: false };
}

// The sizes that a front page offers, and how they are fitted to the screen.
import type { Screen } from "../home/useScreen";
import { capitalised } from "../ui/text";
import type { Option, Picked } from "./definition";

const SIZES = ["small", "medium", "large"] as const;

export const sizeOption = (hint: Option["hint"]): Option => ({
  name: "size",
  own: { label: "Size", choices: SIZES.map((value) => ({ value, label: capitalised(value) })) },
  initial: "medium",
  hint,
});

type BySize<T> = Record<(typeof SIZES)[number], T>;

/** The entry for the picked size. A fingertip needs larger cells than a pointer, and a phone has less room for them. */
export function sizedFor<T>(table: { narrow: BySize<T>; wide: BySize<T> }, picked: Picked, screen: Screen): T {
  const isNarrow = Math.min(screen.width, screen.height) < 520;
  return table[isNarrow ? "narrow" : "wide"][SIZES.find((size) => size === picked.size) ?? "medium"];
}

/** A few sides to choose among, for a `size` that takes any number in a range. */
export const sideOption = (sides: number[], initial: number, hint: Option["hint"]): Option => ({
  name: "size",
  own: { label: "Grid size", choices: sides.map((value) => ({ value, label: String(value) })) },
  initial,
  hint,
});

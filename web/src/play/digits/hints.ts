// A stored hint is true of the digits that the earlier hints placed. A solver may have filled in others as well.
import { candidatesOn, everyDigit, placesOf, without } from "./candidates";
import { holds, singlesOn } from "./reasons";
import { housesMaking, type Sheet } from "./sheet";
import type { Elimination, Hint, Technique } from "./types";

/** A hint that is true of the solver's board. With no technique, it claims only that the board has no single. */
export type Advice = Pick<Hint, "cell" | "technique" | "pattern" | "steps">;

/** The offline cache may hold hints from before they had steps. */
export type StoredHint = Omit<Hint, "steps"> & { steps?: Elimination[] };

const OF_ONE_DIGIT: Technique[] = ["locked-candidates", "fish", "two-strong-links"];

/** These rest on a total, and so hold however many of their cells are filled. */
const OF_TOTALS: Technique[] = [
  "cage-combination",
  "cage-arrangement",
  "long-arrangement",
  "cage-digit",
  "house-total",
  "band-total",
];

/** With a cell filled, these shrink to a smaller one of their sort, or to a single. */
const SHRINKING: Technique[] = ["locked-candidates", "naked-subset", "hidden-subset", "fish"];

/** The hint with the steps that are still needed. If the solver's own digits have broken it, a single on the way. */
function carriedOver(sheet: Sheet, hint: StoredHint, assumed: number[], digits: number[]): Advice | undefined {
  let [before, candidates] = [candidatesOn(sheet, assumed), candidatesOn(sheet, digits)];
  const steps: Elimination[] = [];
  const singleSoFar = () => {
    const [single] = singlesOn({ sheet, digits, candidates });
    return single && { ...single, steps };
  };
  for (const step of hint.steps ?? []) {
    const left = step.ruled_out.filter(([cell, digit]) => candidates[cell]?.includes(digit));
    if (left.length > 0) {
      // Candidates have only dwindled, so a pattern holds as long as its own are all there.
      const used = OF_ONE_DIGIT.includes(step.technique) ? left.map(([, digit]) => digit) : everyDigit(sheet.highest);
      const isIntact = (digit: number) =>
        placesOf(candidates, digit, step.pattern).length === placesOf(before, digit, step.pattern).length;
      let { pattern } = step;
      if (!OF_TOTALS.includes(step.technique) && !used.every(isIntact)) {
        const single = singleSoFar();
        if (single ?? !SHRINKING.includes(step.technique)) return single;
        if (housesMaking(sheet, pattern).length === 0) pattern = pattern.filter((cell) => digits[cell] === 0);
      }
      steps.push({ ...step, pattern, ruled_out: left });
    }
    [before, candidates] = [without(before, step.ruled_out), without(candidates, step.ruled_out)];
  }
  return holds({ sheet, digits, candidates }, hint) ? { ...hint, steps } : singleSoFar();
}

/** What to look at next, on a board with a blank and no mistake. */
export function adviceFor(sheet: Sheet, hints: readonly StoredHint[], digits: number[]): Advice {
  const index = hints.findIndex(({ cell }) => digits[cell] === 0);
  const assumed = [...sheet.givens];
  for (const { cell, digit } of hints.slice(0, Math.max(0, index))) assumed[cell] = digit;
  const next = hints[index];
  const stored = next && carriedOver(sheet, next, assumed, digits);
  if (stored?.steps.length === 0 && assumed.every((digit, cell) => digit === digits[cell])) return stored;

  const [single] = singlesOn({ sheet, digits, candidates: candidatesOn(sheet, digits) });
  if (single) return { ...single, steps: [] };
  const cell = next?.cell ?? sheet.solution.findIndex((digit, at) => digit !== digits[at]);
  return stored ?? { cell, technique: null, pattern: [cell], steps: [] };
}

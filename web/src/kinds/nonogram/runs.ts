import { EMPTY, MARKED, type Mark } from "../../play/marks/field";

function runsIn(line: Mark[]): number[] {
  return Array.from(
    line
      .map((mark) => (mark === MARKED ? "#" : " "))
      .join("")
      .matchAll(/#+/g),
    ([run]) => run.length,
  );
}

export const meetsClue = (clue: number[], line: Mark[]) => runsIn(line).join() === clue.join();

/** How many of a clue's runs are in place from the start of a line, with nothing undecided before them. */
function doneFromStart(clue: number[], line: Mark[]): number {
  const runs = runsIn(line.includes(EMPTY) ? line.slice(0, line.indexOf(EMPTY)) : line);
  const amiss = runs.findIndex((run, at) => run !== clue[at]);
  return amiss < 0 ? runs.length : amiss;
}

/** Which numbers of a clue are finished. It goes by the line alone, and so tells nothing of the solution. */
export function finishedIn(clue: number[], line: Mark[]): boolean[] {
  if (meetsClue(clue, line)) return clue.map(() => true);
  const [first, last] = [doneFromStart(clue, line), doneFromStart(clue.toReversed(), line.toReversed())];
  // A line that is not right must not look finished.
  return clue.map((_, at) => first + last < clue.length && (at < first || at >= clue.length - last));
}

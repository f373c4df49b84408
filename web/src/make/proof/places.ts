/** A proof's puzzles and edits, as the preview finds and names them. */
import type { Preflight } from "../../api/types";
import { isSameWord } from "../draft/edits";
import type { Edit } from "../draft/schema";

/** A puzzle as it now stands. Its `position` counts from 1, and its `number` is the one that edits know it by. */
export type Place = Preflight["places"][number] & { position: number; title: string; label: string };

export function placesOf({ places, puzzles }: Pick<Preflight, "places" | "puzzles">): Place[] {
  return places.map((place, index) => {
    const [position, title] = [index + 1, puzzles[index]?.title ?? ""];
    return { ...place, position, title, label: title.endsWith(` ${position}`) ? title : `${position}. ${title}` };
  });
}

/** The puzzles or keys on a page. One with neither may hold the rest of the puzzle before it. */
export function placesOn(places: Place[], page: number): Place[] {
  const own = places.filter(({ pages }) => pages.includes(page));
  return own.length > 0 ? own : places.filter(({ pages }) => pages[0] === page - 1).slice(-1);
}

/** A numbered title passes to the next puzzle, so it cannot name one that has gone. */
export const lastingTitle = ({ title }: Place) => (/\d$/.test(title) ? undefined : title);

export function describe(edit: Edit, places: Place[]): string {
  const place = places.find(({ number }) => number === edit.number);
  const name = place?.label ?? (edit.type === "drop" ? edit.title : undefined) ?? `The original puzzle ${edit.number}`;
  switch (edit.type) {
    case "drop":
      return `${name}: dropped`;
    case "redo":
      return `${name}: made again`;
    case "move":
      return `${name}: moved${place ? ` from place ${edit.number}` : ""}`;
    case "replace":
      return isSameWord(edit.old, edit.word) && edit.clue
        ? `${name}: a new clue for “${edit.word}”`
        : `${name}: “${edit.old}” is now “${edit.word}”`;
  }
}

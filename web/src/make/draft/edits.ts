/** Edits to single puzzles of a proof, and the recipe keys that they become. A `number` is a puzzle's with no edits. */
import type { Edit } from "./schema";
import { compact } from "./values";

type Move = Extract<Edit, { type: "move" }>;

const ofType = <T extends Edit["type"]>(edits: Edit[], type: T) =>
  edits.filter((edit): edit is Extract<Edit, { type: T }> => edit.type === type);

/** The puzzles after these moves, dropped ones too. Any beyond `count` and the moves' reach stay where they are. */
function orderAfter(moves: Move[], count = 0): number[] {
  const length = Math.max(count, ...moves.flatMap(({ number, to }) => [number, to]));
  const pins = moves.filter(({ isPinned }) => isPinned).sort((a, b) => a.to - b.to);
  const order = Array.from({ length }, (_, index) => index + 1).filter((n) => pins.every(({ number }) => number !== n));
  for (const { number, to } of pins) order.splice(to - 1, 0, number);
  for (const { number, to } of moves.filter(({ isPinned }) => !isPinned)) {
    order.splice(order.indexOf(number), 1);
    order.splice(to - 1, 0, number);
  }
  return order;
}

/** The move that gives a puzzle the place that `other` now has. */
export function moveTo(edits: Edit[], number: number, other: number): Edit {
  return { type: "move", number, to: orderAfter(ofType(edits, "move"), other).indexOf(other) + 1 };
}

/** The server pins each moved puzzle to its last place, which a later move may have shifted. */
function pinsOf(moves: Move[]): string[] {
  if (moves.every(({ isPinned }) => isPinned)) return moves.map(({ number, to }) => `${number}:${to}`);
  const order = orderAfter(moves);
  return [...new Set(moves.map(({ number }) => number))].map((number) => `${number}:${order.indexOf(number) + 1}`);
}

/** An equals sign parts the fields, and no grid holds one. */
const asField = (word: string) => word.replaceAll("=", " ").trim();

export function editKeys(edits: Edit[]) {
  return compact({
    drop: ofType(edits, "drop").map(({ number }) => number),
    move: pinsOf(ofType(edits, "move")),
    redo: ofType(edits, "redo").map(({ number }) => number),
    replace: ofType(edits, "replace").map(
      ({ number, old, word, clue }) => `${number}:${asField(old)}=${asField(word)}${clue ? `=${clue}` : ""}`,
    ),
  });
}

const readNumber = (type: "drop" | "redo") => (text: string) =>
  /^\d+$/.test(text) ? { type, number: Number(text) } : undefined;

const READERS: Record<string, (text: string) => Edit | undefined> = {
  replace(text) {
    const [, number, old = "", word = "", clue] = /^(\d+)\s*:([^=]*)=([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
    if (number === undefined) return undefined;
    return { type: "replace", number: Number(number), old: old.trim(), word: word.trim(), ...compact({ clue }) };
  },
  redo: readNumber("redo"),
  move(text) {
    const [, number, to] = /^(\d{1,5})\s*:\s*(\d{1,5})$/.exec(text) ?? [];
    return number === undefined ? undefined : { type: "move", number: Number(number), to: Number(to), isPinned: true };
  },
  drop: readNumber("drop"),
};

/** A recipe's edits, and its other keys. A key that cannot be read stays among those, for the server to judge. */
export function editsIn(keys: Record<string, unknown>): [Edit[], Record<string, unknown>] {
  const edits: Edit[] = [];
  const rest = Object.entries(keys).filter(([key, value]) => {
    const read = Object.hasOwn(READERS, key) ? [value].flat().map((item) => READERS[key]?.(String(item).trim())) : null;
    if (!read?.every((edit) => edit !== undefined)) return true;
    edits.push(...read);
    return false;
  });
  return [edits, Object.fromEntries(rest)];
}

export const isSameWord = (one: string, other: string) => one.toUpperCase() === other.toUpperCase();

/** Without one edit, and without the later replacements of a word that it brought in. */
export function withoutEdit(edits: Edit[], index: number): Edit[] {
  const undone = edits[index];
  if (undone?.type !== "replace" || isSameWord(undone.old, undone.word)) return edits.filter((_, at) => at !== index);
  let brought = undone.word;
  return edits.filter((edit, at) => {
    if (at <= index) return at < index;
    const follows = edit.type === "replace" && edit.number === undone.number && isSameWord(edit.old, brought);
    if (follows) brought = edit.word;
    return !follows;
  });
}

/** The draft of one puzzle. */
import type { PuzzleRequest } from "../../api/types";
import type { Preset } from "../../kinds/definition";
import { STARTING_KIND } from "../../kinds/forMake";
import { nounOf } from "../../kinds/names";
import { keyNamed, puzzleKeys } from "../keys";
import { asksForClues, canWriteClues, getsClues } from "./clues";
import type { PuzzleDraft, Uploads, Values } from "./schema";
import { compact, only, without } from "./values";
import { isWordlessPuzzle, ONLY_WITH_WORDS } from "./wordless";
import {
  countWords,
  forOtherKind,
  givenWords,
  lacksClue,
  NO_WORDS,
  recipeList,
  wordsReducer,
  type WordsAction,
} from "./words";

export type PuzzleAction =
  | { type: "kindChosen"; kind: PuzzleDraft["kind"] }
  | { type: "optionsChanged"; change: Values }
  | { type: "words"; action: WordsAction }
  | { type: "uploaded"; uploads: Uploads }
  | { type: "presetLoaded"; preset: Preset }
  | { type: "made"; made: PuzzleDraft["made"] }
  | { type: "cleared" };

export const NEW_PUZZLE: PuzzleDraft = { version: 1, kind: STARTING_KIND, options: {}, words: NO_WORDS, uploads: {} };

export function puzzleReducer(draft: PuzzleDraft, action: PuzzleAction): PuzzleDraft {
  switch (action.type) {
    case "kindChosen":
      return action.kind === draft.kind ? draft : { ...draft, kind: action.kind, words: forOtherKind(draft.words) };
    case "optionsChanged":
      return { ...draft, options: { ...draft.options, ...action.change } };
    case "words":
      return { ...draft, words: wordsReducer(draft.words, action.action) };
    case "uploaded":
      return { ...draft, uploads: { ...draft.uploads, ...action.uploads } };
    case "presetLoaded": {
      const { kind, options, words } = action.preset;
      return {
        ...NEW_PUZZLE,
        kind,
        options: { title: draft.options.title, ...options },
        words: { ...givenWords([{ words }]), text: draft.words.text },
      };
    }
    case "made":
      return { ...draft, made: action.made };
    case "cleared":
      return NEW_PUZZLE;
  }
}

/** What the user must do before there is anything to ask the server for. */
export function puzzleObstacle(draft: PuzzleDraft): string | undefined {
  if (isWordlessPuzzle(draft)) return undefined;
  const { kind, words } = draft;
  const list = words.lists[words.shown];
  if (!list || countWords([list]) === 0) return "Add some words first: paste them, or choose a file.";
  const unclued = asksForClues(draft) && !getsClues(draft) ? list.words.find(lacksClue) : undefined;
  return unclued && `A ${nounOf(kind)} needs a clue for every word, and “${unclued.word}” has none.`;
}

export function puzzleRequest(draft: PuzzleDraft): PuzzleRequest {
  const { kind, options, words } = draft;
  const keys = compact(without(only(options, puzzleKeys(kind)), canWriteClues(draft) ? [] : ["write_clues"]));
  if (isWordlessPuzzle(draft)) return { kind, ...without(keys, ONLY_WITH_WORDS) };
  const { title, message, fact, source, words: entries = [] } = words.lists[words.shown] ?? {};
  // A list's own title and message would win over those that were typed, so they are only fallbacks here.
  return {
    kind,
    ...compact({ title, message: keyNamed(puzzleKeys(kind), "message") && message }),
    ...keys,
    lists: [recipeList({ fact, source, words: entries })],
  } as PuzzleRequest;
}

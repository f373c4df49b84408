// What a kind's folder exports. `kinds.test.ts` fails for any kind of kinds.json whose folder lacks a part.
//
//   index.ts    a `KindDefinition`, which is in the first page, and so must stay small
//   Game.tsx    a `GameComponent`, which loads on demand and is all that an exported file holds of the kind
//   make.ts(x)  a `MakeDefinition`, which loads with Make
//   sample.ts   a `Sample`, which only the tests load
//
// Each is its file's default export. Names, keys, choices, ranges and defaults are not here: they come from kinds.json.
import type { ComponentType } from "react";
import type { Choice, Kind, Literal, NewPuzzle, Puzzle, PuzzleOf, PuzzleRequest } from "../api/types";
import type { Screen } from "../home/useScreen";
import type { Entry, Values } from "../make/draft/schema";
import type { PlayerProps } from "../play/frame/props";
import type { Rules } from "../play/frame/rules";

export interface KindDefinition<P extends Puzzle = Puzzle> {
  /** An SVG path of strokes on a 24-unit square. */
  icon: string;
  /** What it is listed with on the front page, if it takes no words. Those of neither family come last. */
  family?: "letters" | "digits";
  /** The heading of its front page, the line under that, and a small puzzle half solved, drawn with `art.tsx`. */
  heading: string;
  lead: string;
  Art: ComponentType;
  /** What its front page asks, in order, beside the topics. */
  options: Option[];
  /** The keys that a new puzzle is asked for with, where those are not simply the picked options. */
  keysFor?: (picked: Picked, screen: Screen) => PuzzleRequest;
  /** Asks for that puzzle, where `POST /api/puzzles` is not the way. Where it is, this gives nothing. */
  create?: (
    request: Creating,
    signal: AbortSignal,
  ) => Promise<Pick<NewPuzzle, "id" | "delete_token" | "topics">> | undefined;
  /** Said while the server makes it. For a kind with words, this follows "Choosing words from Ocean, ". */
  whileMaking: string;
  /** Said while the new puzzle is fetched for play. */
  whileFetching?: string;
  /** A kind has this if, and only if, it has the key `words`. */
  words?: WordRules<P>;
}

/** The value of each of a kind's options. Browsers store them, so an option's name and values must last. */
export type Picked = Record<string, Literal>;

/** A row of radio buttons on a kind's front page. */
export interface Option {
  /** A key with choices, which brings its label, choices and default from kinds.json. */
  name: string;
  /** The page's own label and choices instead, which `keysFor` turns into keys. */
  own?: { label: string; choices: Choice[] };
  /** What a new player starts with, where that is not the key's default. */
  initial?: Literal;
  /** Whether a choice goes with what is picked in the options above it. The initial one must always do so. */
  allows?: (value: Literal, above: Picked) => boolean;
  /** A line on what is picked: one for each value, or one that is worked out. */
  hint?: Record<string, string> | ((picked: Picked, screen: Screen) => string);
}

export interface Creating {
  keys: PuzzleRequest;
  /** The ids of the chosen topics, and those in free text. */
  topics: string[];
  ownTopics: string[];
}

export interface WordRules<P extends Puzzle = Puzzle> {
  clues: "needed" | "optional" | "unused";
  /** Whether its words are for the player to work out, and so must not show before the end. */
  areSecret: boolean;
  /** Whether its front page needs no topic with these options. */
  areOptional?: (picked: Picked) => boolean;
  /** Its words, in the order that the player sees them. */
  listedIn(puzzle: P): Answer[];
}

export interface Answer {
  /** As the server knows it, and as it was written. */
  word: string;
  display: string;
  /** Its clue, and what the clue is called, such as "7 Across". */
  clue?: { text: string; name: string };
}

export type GameComponent<K extends Kind = Kind> = ComponentType<PlayerProps<PuzzleOf<K>>>;

export interface MakeDefinition<P extends Puzzle = Puzzle> {
  /** The keys that a book's section shows after its count and difficulty. All others are under "More options". */
  sectionKeys: string[];
  /** For the fields whose help or default in kinds.json would mislead in a form. */
  hints?: Record<string, string>;
  placeholders?: Record<string, string>;
  /** The keys that take sentences, which are typed one a line and not with commas between. */
  sentenceKeys?: string[];
  /** For a kind that makes a puzzle of each thing that the user gives it, such as a picture. */
  ownInput?: {
    keys: string[];
    /** Whether the server refuses any other count. */
    fixesCount?: boolean;
    /** What empty fields mean once there is some. */
    placeholders?: Record<string, string>;
  };
  /** A kind has this if, and only if, it has the key `words`. */
  words?: {
    /** The keys that "One puzzle" shows after the title. */
    puzzleKeys: string[];
    /** The maker's view of a puzzle, with its answers showing. */
    Sketch: ComponentType<{ puzzle: P }>;
    /** Whether, with these values, it can be made with no words. */
    areOptional?: (values: Values) => boolean;
    /** Whether each word can be given a direction. */
    hasDirections?: boolean;
    /** A kind that takes the words which this one leaves out at any size. */
    lessStrictKind?: Kind;
    /** Reads a file in a format of the kind's own, or gives nothing for any other text. */
    presetIn?: (text: string) => Preset | undefined;
    /** Offered as "Try the `name` example". */
    example?: { name: string; preset: Preset };
  };
}

/** Words that come with settings. */
export interface Preset {
  kind: Kind;
  options: Values;
  words: Entry[];
}

/** A small puzzle, for the tests that run over every kind. */
export interface Sample {
  rules: Rules<unknown, unknown, never>;
  /** Progress on it as the kind's first release stored it, which must always open. */
  stored: { version: number; work: object; seconds: number; hints: number; sawSolution: boolean; errors?: number };
  /** Changes that leave the stored work well formed, but not of this puzzle. */
  misfits: object[];
}

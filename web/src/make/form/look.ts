import type { Wording } from "./KeyFields";

/** For the keys of a page's look, whose help is put for the command line. */
export const LOOK_WORDING: Record<string, Wording | undefined> = {
  style: { hint: undefined },
  case: { hint: undefined },
  show: { hint: "Clues can be translations, given beside the words." },
  sort_words: { hint: "In alphabetical order." },
  pictures: { hint: "For words that have a built-in drawing." },
  illustration: {
    hint: "Drawings, themes or emoji, taken in turn: owl, christmas, 🎃. Type auto for ones that suit each puzzle.",
  },
  border: {
    hint: "Drawings to repeat around each page, such as star or christmas, or one picture with a clear middle.",
  },
};

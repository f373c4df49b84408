import type { MakeDefinition } from "../definition";

export default {
  sectionKeys: ["puzzles_per_page", "quotes_file", "quotes"],
  placeholders: { puzzles_per_page: "To suit", quotes: "Your own, one a line" },
  sentenceKeys: ["quotes"],
  ownInput: { keys: ["quotes", "quotes_file"] },
} satisfies MakeDefinition;

import type { MakeDefinition } from "../definition";

export default {
  sectionKeys: ["puzzles_per_page", "quotes_file", "quotes"],
  placeholders: { quotes: "Your own, one a line" },
  sentenceKeys: ["quotes"],
} satisfies MakeDefinition;

import type { MakeDefinition } from "../definition";

export default {
  sectionKeys: ["size", "stars", "puzzles_per_page"],
  placeholders: { size: "To suit", stars: "To suit" },
} satisfies MakeDefinition;

import type { MakeDefinition } from "../definition";

export default {
  sectionKeys: ["size", "picture"],
  placeholders: { picture: "Any, or cat, owl…" },
  ownInput: { keys: ["picture"], fixesCount: true, placeholders: { difficulty: "To suit" } },
} satisfies MakeDefinition;

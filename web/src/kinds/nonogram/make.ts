import type { MakeDefinition } from "../definition";

export default {
  sectionKeys: ["size", "picture"],
  placeholders: { picture: "Any, or cat, owl…" },
} satisfies MakeDefinition;

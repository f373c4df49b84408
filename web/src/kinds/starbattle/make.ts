import type { MakeDefinition } from "../definition";

export default { sectionKeys: ["size", "stars", "puzzles_per_page"] } satisfies MakeDefinition;

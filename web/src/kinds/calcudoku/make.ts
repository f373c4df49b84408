import type { MakeDefinition } from "../definition";

export default { sectionKeys: ["size", "operations", "puzzles_per_page"] } satisfies MakeDefinition;

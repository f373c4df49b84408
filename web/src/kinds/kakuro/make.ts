import type { MakeDefinition } from "../definition";

export default { sectionKeys: ["size", "puzzles_per_page"] } satisfies MakeDefinition;

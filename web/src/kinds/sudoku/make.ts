import type { MakeDefinition } from "../definition";

export default { sectionKeys: ["variant", "size", "puzzles_per_page"] } satisfies MakeDefinition;

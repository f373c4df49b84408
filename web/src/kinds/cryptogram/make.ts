import type { MakeDefinition } from "../definition";

export default { sectionKeys: ["puzzles_per_page", "quotes_file"] } satisfies MakeDefinition;

import type { MakeDefinition } from "../definition";

export default { sectionKeys: ["size", "picture"] } satisfies MakeDefinition;

import type { Schemas } from "../../api/types";

export type Elimination = Schemas["Elimination"];
export type Hint = Schemas["Hint"];
export type Technique = Schemas["Technique"];

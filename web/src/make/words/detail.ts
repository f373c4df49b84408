import type { Kind } from "../../api/types";
import { makeDefinitionOf } from "../../kinds/forMake";
import { definitionOf } from "../../kinds/registry";

/** What the editor has beside each word of a kind, if anything. */
export function detailOf(kind: Kind, asksForClues: boolean): "clue" | "direction" | undefined {
  if (asksForClues || definitionOf(kind).words?.clues !== "unused") return "clue";
  return makeDefinitionOf(kind).words?.hasDirections ? "direction" : undefined;
}

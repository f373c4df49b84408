/** The user's own quotations or pictures, each of which makes a puzzle. */
import { makeDefinitionOf } from "../../kinds/forMake";
import { keysNamed, optionKeys } from "../keys";
import { isPictureFile } from "./files";
import type { SectionDraft } from "./schema";

interface OwnInput {
  /** How many puzzles it makes. Only the server can tell that of a file. */
  count: number | undefined;
  fixesCount?: boolean;
  placeholders?: Record<string, string>;
}

export function ownInputOf({ kind, options }: Pick<SectionDraft, "kind" | "options">): OwnInput | undefined {
  const { keys = [], ...rest } = makeDefinitionOf(kind).ownInput ?? {};
  const types = keysNamed(optionKeys(kind), keys).flatMap(({ name, takes: { type } }) =>
    [options[name] ?? []]
      .flat()
      .map(String)
      // A recipe may name several drawings in one text.
      .flatMap((item) => (type === "pictures" && !isPictureFile(item) ? item.split(",") : item))
      .filter((item) => item.trim() !== "")
      .map(() => type),
  );
  return types.length === 0 ? undefined : { ...rest, count: types.includes("file") ? undefined : types.length };
}

import type { Key } from "../../api/types";
import { makeDefinitionOf } from "../../kinds/forMake";
import layout from "../../ui/layout.module.css";
import type { PuzzleDraft, Values } from "../draft/schema";
import { isWordlessPuzzle, ONLY_WITH_WORDS } from "../draft/wordless";
import { Disclosure } from "../form/Disclosure";
import { helpOf, KeyFields, type Wording } from "../form/KeyFields";
import { keysExcept, keysNamed, puzzleKeys } from "../keys";

export function PuzzleOptions({ draft, onChange }: { draft: PuzzleDraft; onChange: (change: Values) => void }) {
  const { kind, options, words } = draft;
  const { hints, placeholders, words: forWords } = makeDefinitionOf(kind);
  const main = ["title", ...(forWords?.puzzleKeys ?? [])];
  const keys = keysExcept(puzzleKeys(kind), ["write_clues", ...(isWordlessPuzzle(draft) ? ONLY_WITH_WORDS : [])]);
  const own: Record<string, Wording | undefined> = {
    title: { placeholder: words.lists[words.shown]?.title },
    message: { placeholder: words.lists[words.shown]?.message },
    difficulty: { hint: hints?.difficulty },
    words_per_puzzle: { placeholder: "All of them", hint: "Draws this many from a long list." },
  };
  const wordingOf = (key: Key): Wording => ({
    hint: hints?.[key.name] ?? (main.includes(key.name) ? undefined : helpOf(key)),
    placeholder: placeholders?.[key.name],
    ...own[key.name],
  });
  const fields = { values: options, onChange, wordingOf };
  return (
    <>
      <KeyFields keys={keysNamed(keys, main)} {...fields} />
      <Disclosure title="More options">
        <KeyFields keys={keysExcept(keys, main)} {...fields} />
        <p className={layout.hint}>
          For a sheet in another style, in lower case or with pictures, make a class set of one.
        </p>
      </Disclosure>
    </>
  );
}

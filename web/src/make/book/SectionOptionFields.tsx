import type { Key } from "../../api/types";
import { labelOf } from "../../diagnostics/wording";
import { makeDefinitionOf } from "../../kinds/forMake";
import { Button, Notice } from "../../ui";
import layout from "../../ui/layout.module.css";
import { ownInputOf } from "../draft/ownInput";
import type { SectionDraft, Values } from "../draft/schema";
import { isCountOpen, puzzleCount, repeatsItself, type SectionAction } from "../draft/section";
import { sectionInUse } from "../draft/usedKeys";
import { isWordlessSection, ONLY_WITH_WORDS } from "../draft/wordless";
import { Disclosure } from "../form/Disclosure";
import { helpOf, KeyFields, type Wording } from "../form/KeyFields";
import { LOOK_WORDING } from "../form/look";
import { BOOK_KEYS, isOfLook, keyNamed, keysExcept, keysNamed, optionKeys } from "../keys";
import { KeptKeys } from "./KeptKeys";

interface SectionOptionFieldsProps {
  section: SectionDraft;
  isWorksheet: boolean;
  dispatch: (action: SectionAction) => void;
}

export function SectionOptionFields({ section, isWorksheet, dispatch }: SectionOptionFieldsProps) {
  const { kind, options } = section;
  const onChange = (change: Values) => dispatch({ type: "optionsChanged", change });
  const { sectionKeys, hints, placeholders, sentenceKeys } = makeDefinitionOf(kind);
  const main = ["count", "difficulty", ...sectionKeys];
  const unused = isWordlessSection(section, isWorksheet) ? ONLY_WITH_WORDS : [];
  const ownInput = ownInputOf(section);
  const fixed = ownInput?.fixesCount ? ["count"] : [];
  const keys = keysExcept(optionKeys(kind), ["title", "write_clues", ...unused, ...fixed]);
  const uncounted = { ...section, options: { ...options, count: undefined } };
  // What an empty field stands for depends on the rest of the book.
  const own: Record<string, Wording | undefined> = {
    count: {
      placeholder: isCountOpen(uncounted) ? "All in the file" : String(puzzleCount(uncounted, isWorksheet)),
      hint: isWorksheet ? "One for each pupil." : undefined,
    },
    words_per_puzzle: { placeholder: { own: "All", subject: "To suit", topics: undefined }[section.source] },
  };
  const wordingOf = (key: Key): Wording => ({
    offersRamps: true,
    takesLines: sentenceKeys?.includes(key.name),
    hint: main.includes(key.name) ? undefined : (hints?.[key.name] ?? helpOf(key)),
    placeholder: keyNamed(BOOK_KEYS, key.name)
      ? "As the whole book"
      : { ...placeholders, ...ownInput?.placeholders }[key.name],
    ...LOOK_WORDING[key.name],
    ...own[key.name],
  });
  const fields = { values: options, onChange, wordingOf };

  return (
    <>
      <KeyFields keys={keysNamed(keys, main)} className={layout.pairs} {...fields} />
      {!isWorksheet && repeatsItself(section) && (
        <Notice
          title={`One list for ${puzzleCount(section, false)} puzzles`}
          actions={
            <Button size="small" onClick={() => onChange({ count: 1 })}>
              Make just one
            </Button>
          }
        >
          To give each its own words, add more lists, or set “{labelOf("words_per_puzzle", kind)}” to draw from a long
          one.
        </Notice>
      )}

      <Disclosure title="More options">
        <KeyFields keys={keysExcept(keys, main).filter((key) => !isOfLook(key))} {...fields} />
        <KeptKeys kept={sectionInUse(section).kept} onDrop={(key) => dispatch({ type: "keyDropped", key })} />
      </Disclosure>
      <Disclosure title="This section’s own look">
        <KeyFields keys={keys.filter(isOfLook)} {...fields} />
      </Disclosure>
    </>
  );
}

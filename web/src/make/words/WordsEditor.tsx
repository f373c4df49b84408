import type { Kind } from "../../api/types";
import { Button } from "../../ui";
import layout from "../../ui/layout.module.css";
import { counted } from "../../ui/text";
import type { Words } from "../draft/schema";
import { countWords, type WordsAction } from "../draft/words";
import { Disclosure } from "../form/Disclosure";
import { TextField } from "../form/fields";
import { useConfirm } from "../form/useConfirm";
import { keyNamed, optionKeys } from "../keys";
import { EntryTable } from "./EntryTable";
import { ListPicker, type ListUse } from "./ListPicker";
import { tally } from "./tally";
import styles from "./words.module.css";

interface WordsEditorProps {
  kind: Kind;
  words: Words;
  purpose: ListUse;
  dispatch: (action: WordsAction) => void;
  onReplace: () => void;
}

/** Edits one list at a time, so that a hundred are as quick as one. */
export function WordsEditor({ kind, words, purpose, dispatch, onReplace }: WordsEditorProps) {
  const { ask, dialog } = useConfirm();
  const list = words.lists[words.shown] ?? { words: [] };
  const about = (key: "title" | "fact" | "chapter" | "message") => ({
    value: list[key],
    onChange: (value: string | undefined) => dispatch({ type: "listChanged", change: { [key]: value } }),
  });
  const hasMessage = keyNamed(optionKeys(kind), "message") !== undefined;
  const count = countWords([list]);
  const removing = count > 0 && {
    title: "Remove this list?",
    detail: `Its ${counted(count, "word")} will go with it.`,
    confirmLabel: "Remove",
  };

  return (
    <div className={layout.stack}>
      <div className={layout.spread}>
        <p className={styles.tally}>{tally(words.lists)}</p>
        <Button size="small" icon="reset" onClick={onReplace}>
          Use other words
        </Button>
      </div>
      <ListPicker words={words} purpose={purpose} onShow={(index) => dispatch({ type: "listShown", index })} />
      <EntryTable
        key={`${words.shown} of ${words.lists.length}`}
        kind={kind}
        entries={list.words}
        dispatch={dispatch}
      />
      {purpose !== "puzzle" && (
        <>
          <Disclosure title={`This list’s title, fact${hasMessage ? ", message" : ""} and chapter`}>
            <div className={layout.fields}>
              <TextField label="Puzzle title" {...about("title")} />
              <TextField label="Chapter" {...about("chapter")} />
            </div>
            <TextField label="Fact" hint="A sentence printed with the puzzle." {...about("fact")} />
            {hasMessage && (
              <TextField label="This list’s hidden message" hint="In place of the section’s." {...about("message")} />
            )}
          </Disclosure>
          <div className={layout.row}>
            <Button size="small" icon="plus" onClick={() => dispatch({ type: "listAdded" })}>
              Add a list
            </Button>
            {words.lists.length > 1 && (
              <Button
                size="small"
                variant="quiet"
                icon="trash"
                onClick={() => ask(removing, () => dispatch({ type: "listRemoved" }))}
              >
                Remove this list
              </Button>
            )}
          </div>
        </>
      )}
      {dialog}
    </div>
  );
}

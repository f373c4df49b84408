import { use, useCallback, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Kind } from "../../api/types";
import { useLatest } from "../../api/useLatest";
import { ErrorNotice } from "../../diagnostics/ErrorNotice";
import { FormContext, type Form } from "../../diagnostics/useDiagnostics";
import type { Preset } from "../../kinds/definition";
import { presetIn } from "../../kinds/forMake";
import { Field, Notice, Spinner } from "../../ui";
import layout from "../../ui/layout.module.css";
import { changeFor, storedDiagnostics } from "../draft/fixes";
import type { Choices, Words } from "../draft/schema";
import { countWords, type WordsAction } from "../draft/words";
import { DropZone } from "../form/DropZone";
import { FileButton } from "../form/FileButton";
import { FileChip } from "../form/FileChip";
import { useConfirm } from "../form/useConfirm";
import { Warnings } from "../form/Warnings";
import { AsksForClues } from "./ClueWriting";
import { copyOf, fileFrom } from "./fileCopy";
import type { ListUse } from "./ListPicker";
import { readWords } from "./read";
import { ReadingChoices, readingKeys } from "./ReadingChoices";
import { WordsEditor } from "./WordsEditor";
import { WordsPreview } from "./WordsPreview";

const TYPING_PAUSE = 350;
/** No preset is longer, and a longer file is not worth reading twice. */
const MOST_PRESET_BYTES = 1 << 20;

const PASTE = {
  words: { label: "Paste your words, one on each line", example: "robin\nheron\nbarn owl" },
  clues: {
    label: "Paste your words, each with its clue",
    example: "kettle, It sings on the stove\nladle, Deep spoon for soup",
  },
};

interface WordsInputProps {
  kind: Kind;
  words: Words;
  purpose: ListUse;
  /** Must keep its identity, or the words are read again and again. */
  dispatch: (action: WordsAction) => void;
  onPreset: (preset: Preset) => void;
}

export function WordsInput({ kind, words, purpose, dispatch, onPreset }: WordsInputProps) {
  const { text, fileName, fileCopy, choices, isStale, isEditing } = words;
  const asksForClues = use(AsksForClues);
  const [heldFile, setHeldFile] = useState<File>();
  const zone = useRef<HTMLDivElement>(null);
  const { ask, dialog } = useConfirm();
  // A reload keeps a large file's words, but not its bytes.
  const file = useMemo(() => {
    if (fileName !== undefined && fileCopy !== undefined) return fileFrom(fileCopy, fileName);
    return heldFile?.name === fileName ? heldFile : undefined;
  }, [fileName, fileCopy, heldFile]);
  const source = fileName === undefined ? text : file;

  const read = useCallback(
    async (signal: AbortSignal) => {
      if (source === undefined) return;
      const reading = await readWords(source, choices, asksForClues, signal);
      if (!signal.aborted) dispatch({ type: "read", ...reading });
    },
    [source, choices, asksForClues, dispatch],
  );
  const reading = useLatest(isStale && source !== undefined ? read : undefined, TYPING_PAUSE);

  const replacing = isEditing &&
    countWords(words.lists) > 0 && {
      title: "Replace these words?",
      detail: "The words, clues and directions shown here will be discarded.",
      confirmLabel: "Replace",
    };

  async function takeFile(file: File) {
    // What cannot be read here, such as a folder, fails again on its way to the server, and is reported then.
    const preset = presetIn(file.size > MOST_PRESET_BYTES ? "" : await file.text().catch(() => ""));
    const copy = await copyOf(file);
    setHeldFile(copy === undefined ? file : undefined);
    if (preset) onPreset(preset);
    else dispatch({ type: "fileChosen", name: file.name, copy });
  }
  const onFile = (file: File) => ask(replacing, () => void takeFile(file));

  /** The button that was pressed goes with the old view, so the focus needs somewhere to stay. */
  function switchView(type: "editingBegan" | "editsDiscarded") {
    flushSync(() => dispatch({ type }));
    zone.current?.focus({ preventScroll: true });
  }

  if (isEditing) {
    const onReplace = () => ask(replacing, () => switchView("editsDiscarded"));
    return (
      <DropZone ref={zone} onFile={onFile}>
        <WordsEditor kind={kind} words={words} purpose={purpose} dispatch={dispatch} onReplace={onReplace} />
        {dialog}
      </DropZone>
    );
  }

  const paste = asksForClues ? PASTE.clues : PASTE.words;
  const choose = (choices: Choices) => dispatch({ type: "choicesChanged", choices });
  const form: Form = {
    kindOf: () => kind,
    applierOf: (fix) => {
      const change = changeFor(fix, readingKeys(kind));
      return change && (() => choose(change as Choices));
    },
  };
  const isUnderstood = words.lists.length > 0 && !reading.error;
  return (
    <DropZone ref={zone} onFile={onFile}>
      <div className={layout.stack}>
        <div className={layout.tight}>
          {fileName === undefined && (
            <Field label={paste.label}>
              {(control) => (
                <textarea
                  {...control}
                  rows={5}
                  dir="auto"
                  autoCapitalize="none"
                  placeholder={paste.example}
                  value={text}
                  onChange={(event) => dispatch({ type: "typed", text: event.target.value })}
                />
              )}
            </Field>
          )}
          <div className={layout.row}>
            <FileButton onFile={onFile}>{source instanceof File ? "Choose another file" : "Choose a file"}</FileButton>
            {fileName === undefined ? (
              <span className={layout.hint}>or drop one here: a spreadsheet, CSV, text or JSON</span>
            ) : (
              <FileChip name={fileName} onRemove={() => dispatch({ type: "fileRemoved" })} />
            )}
          </div>
        </div>

        {reading.isPending && !isUnderstood && <Spinner label="Reading your words…" />}
        {isStale && source === undefined && (
          <Notice tone="warn">Choose “{fileName}” again, so that it can be read.</Notice>
        )}
        <FormContext value={form}>
          <ErrorNotice error={reading.error} onRetry={reading.retry} />
          {isUnderstood && (
            <WordsPreview
              onEdit={() => switchView("editingBegan")}
              kind={kind}
              words={words}
              purpose={purpose}
              isBeingRead={isStale && source !== undefined}
              dispatch={dispatch}
            />
          )}
          {isUnderstood && <Warnings diagnostics={storedDiagnostics(words)} />}
        </FormContext>
        {source === undefined && !isStale && (
          <p className={layout.hint}>To read the file another way, choose it again.</p>
        )}
        {source && <ReadingChoices kind={kind} choices={choices} isFile={fileName !== undefined} onChange={choose} />}
      </div>
    </DropZone>
  );
}

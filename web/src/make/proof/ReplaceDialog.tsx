import { useState } from "react";
import { Field } from "../../ui";
import { isSameWord } from "../draft/edits";
import type { Edit } from "../draft/schema";
import { TextField } from "../form/fields";
import { EditDialog } from "./EditDialog";
import type { Place } from "./places";

interface ReplaceDialogProps {
  place: Place;
  wasRedone: boolean;
  onReplace: (edit: Edit) => Promise<void>;
  onClose: () => void;
}

export function ReplaceDialog({ place, wasRedone, onReplace, onClose }: ReplaceDialogProps) {
  const { number, title, words, clues } = place;
  const sorted = [...words].sort((a, b) => a.localeCompare(b));
  const [old, setOld] = useState(sorted[0] ?? "");
  const [typedWord, setWord] = useState("");
  const [typedClue, setClue] = useState<string>();
  const oldClue = clues[words.indexOf(old)];
  const word = typedWord.trim() || old;
  const isSame = isSameWord(word, old);
  // The old clue is there to be mended, but does not pass to another word.
  const shownClue = typedClue ?? (isSame ? oldClue : "");
  const clue = typedClue?.trim() || undefined;
  const isChanged = word !== old || (clue !== undefined && clue !== oldClue);
  const keepsGrid = isSame && !wasRedone;

  return (
    <EditDialog
      title={`Replace a word in “${title}”`}
      confirmLabel="Replace"
      onSubmit={isChanged ? () => onReplace({ type: "replace", number, old, word, clue }) : undefined}
      onClose={onClose}
    >
      <Field label="Word">
        {(control) => (
          <select
            {...control}
            data-autofocus
            value={old}
            onChange={({ target }) => {
              setOld(target.value);
              setClue(undefined);
            }}
          >
            {sorted.map((word) => (
              <option key={word}>{word}</option>
            ))}
          </select>
        )}
      </Field>
      <TextField
        label="New word"
        hint={
          keepsGrid && oldClue !== undefined
            ? "Leave it empty to change only the clue."
            : "This puzzle’s grid may change. No other puzzle does."
        }
        value={typedWord}
        onChange={(text = "") => setWord(text)}
      />
      {oldClue !== undefined && <TextField label="Clue" value={shownClue} onChange={(text = "") => setClue(text)} />}
    </EditDialog>
  );
}

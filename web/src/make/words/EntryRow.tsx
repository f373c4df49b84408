import { use, type KeyboardEvent } from "react";
import type { Kind } from "../../api/types";
import { classes, IconButton } from "../../ui";
import { DirectionSchema, type Direction, type Entry } from "../draft/schema";
import { lacksClue } from "../draft/words";
import { AsksForClues, WritesClues } from "./ClueWriting";
import { detailOf } from "./detail";
import styles from "./words.module.css";

const DIRECTIONS: Record<Direction, string> = { horizontal: "Across", vertical: "Down", diagonal: "Diagonal" };

interface EntryRowProps {
  kind: Kind;
  entry: Entry;
  number: number;
  isFound: boolean;
  onChange: (change: Partial<Entry>) => void;
  onRemove: () => void;
  onEnter: (() => void) | undefined;
}

export function EntryRow({ kind, entry, number, isFound, onChange, onRemove, onEnter }: EntryRowProps) {
  const asksForClues = use(AsksForClues);
  const writesClues = use(WritesClues);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter" && !event.nativeEvent.isComposing) onEnter?.();
  };
  const text = { dir: "auto", autoComplete: "off", onKeyDown };
  return (
    <li className={classes(styles.entry, isFound && styles.found)}>
      <input
        {...text}
        aria-label={`Word ${number}`}
        autoCapitalize="none"
        value={entry.word}
        onChange={(event) => onChange({ word: event.target.value })}
      />
      {detailOf(kind, asksForClues) === "clue" && (
        <input
          {...text}
          aria-label={`Clue ${number}`}
          aria-invalid={asksForClues && lacksClue(entry) && !writesClues}
          placeholder={writesClues ? "To be written" : "Its clue"}
          value={entry.clue ?? ""}
          onChange={(event) => onChange({ clue: event.target.value })}
        />
      )}
      {detailOf(kind, asksForClues) === "direction" && (
        <select
          aria-label={`Direction ${number}`}
          value={entry.direction ?? ""}
          onChange={({ target }) =>
            onChange({ direction: DirectionSchema.options.find((way) => way === target.value) })
          }
        >
          <option value="">Any</option>
          {DirectionSchema.options.map((way) => (
            <option key={way} value={way}>
              {DIRECTIONS[way]}
            </option>
          ))}
        </select>
      )}
      <IconButton icon="close" size="small" label={`Remove word ${number}`} onClick={onRemove} />
    </li>
  );
}

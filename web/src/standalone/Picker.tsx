import type { Puzzle } from "../api/types";
import { KIND_NAMES, nounOf } from "../kinds/names";
import { IconButton } from "../ui";
import styles from "./Standalone.module.css";

interface PickerProps {
  puzzles: Puzzle[];
  index: number;
  onPick: (index: number) => void;
}

export function Picker({ puzzles, index, onPick }: PickerProps) {
  const isMixed = new Set(puzzles.map(({ kind }) => kind)).size > 1;
  return (
    <nav className={styles.picker} aria-label="Puzzles in this file">
      <IconButton icon="left" label="Previous puzzle" disabled={index === 0} onClick={() => onPick(index - 1)} />
      <select aria-label="Puzzle" value={index} onChange={(event) => onPick(Number(event.target.value))}>
        {puzzles.map(({ title, kind }, place) => (
          <option key={place} value={place}>
            {place + 1}. {title}
            {isMixed && !title.startsWith(KIND_NAMES[kind]) && ` (${nounOf(kind)})`}
          </option>
        ))}
      </select>
      <IconButton
        icon="right"
        label="Next puzzle"
        disabled={index === puzzles.length - 1}
        onClick={() => onPick(index + 1)}
      />
    </nav>
  );
}

import { createContext, use, type ReactNode } from "react";
import type { Kind } from "../../api/types";
import { Checkbox } from "../../ui";
import { CatalogueContext } from "../catalogue";
import { asksForClues, canWriteClues, getsClues } from "../draft/clues";
import type { Values } from "../draft/schema";
import { keyNamed, optionKeys } from "../keys";

/** Whether each word should have a clue. */
export const AsksForClues = createContext(false);

/** The book's settings, where the words are a section's. */
export const BookSettings = createContext<Values>({});

/** Whether missing clues will be written or drawn, and so are no fault. */
export const WritesClues = createContext(false);

interface ClueWritingProps {
  kind: Kind;
  options: Values;
  onChange: (change: Values) => void;
  /** The words. */
  children: ReactNode;
}

export function ClueWriting({ kind, options, onChange, children }: ClueWritingProps) {
  const { best_source } = use(CatalogueContext);
  const isOn = options.write_clues === true;
  const [puzzle, book] = [{ kind, options }, use(BookSettings)];
  const key = canWriteClues(puzzle, book) ? keyNamed(optionKeys(kind), "write_clues") : undefined;
  // Where the server writes none, a recipe that asks for them still needs a box to be turned off with.
  const isOffered = key && (isOn || (best_source !== null && best_source !== "theme"));
  return (
    <WritesClues value={getsClues(puzzle, book)}>
      <AsksForClues value={asksForClues(puzzle, book)}>{children}</AsksForClues>
      {isOffered && (
        <Checkbox
          label={key.label}
          hint="Your own clues are kept. Read the written ones before you print: some may be wrong."
          checked={isOn}
          onChange={(write_clues) => onChange({ write_clues })}
        />
      )}
    </WritesClues>
  );
}

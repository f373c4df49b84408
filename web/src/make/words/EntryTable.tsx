import { use, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Kind } from "../../api/types";
import { Button, classes } from "../../ui";
import layout from "../../ui/layout.module.css";
import { capitalised } from "../../ui/text";
import type { Entry } from "../draft/schema";
import type { WordsAction } from "../draft/words";
import { Stepper } from "../form/Stepper";
import { AsksForClues } from "./ClueWriting";
import { detailOf } from "./detail";
import { EntryRow } from "./EntryRow";
import styles from "./words.module.css";

/** Only this many rows are ever on screen, however long the list. */
const ROWS = 20;

interface EntryTableProps {
  kind: Kind;
  entries: Entry[];
  dispatch: (action: WordsAction) => void;
}

export function EntryTable({ kind, entries, dispatch }: EntryTableProps) {
  const asksForClues = use(AsksForClues);
  const table = useRef<HTMLDivElement>(null);
  const [wantedPage, setPage] = useState(0);
  const [query, setQuery] = useState("");
  const pages = Math.max(1, Math.ceil(entries.length / ROWS));
  const page = Math.min(wantedPage, pages - 1);
  const first = page * ROWS;
  const detail = detailOf(kind, asksForClues);
  const [found, setFound] = useState<number>();

  function add() {
    flushSync(() => {
      dispatch({ type: "entryAdded" });
      setPage(Math.floor(entries.length / ROWS));
    });
    table.current?.querySelector<HTMLElement>("li:last-child input")?.focus();
  }

  function remove(index: number) {
    flushSync(() => dispatch({ type: "entryRemoved", index }));
    // The last row takes its own button away with it.
    if (index === entries.length - 1) table.current?.querySelector<HTMLElement>("[data-add]")?.focus();
  }

  function find(text: string) {
    const wanted = text.trim().toLowerCase();
    const starts = entries.findIndex(({ word }) => word.toLowerCase().startsWith(wanted));
    const index =
      starts >= 0
        ? starts
        : entries.findIndex(({ word, clue = "" }) => `${word} ${clue}`.toLowerCase().includes(wanted));
    setQuery(text);
    setFound(wanted === "" ? undefined : index);
    if (wanted !== "" && index >= 0) setPage(Math.floor(index / ROWS));
  }

  return (
    <div ref={table} className={classes(layout.tight, styles.table)} data-detail={detail}>
      {pages > 1 && (
        <div className={layout.spread}>
          <input
            type="search"
            className={styles.find}
            aria-label="Find in this list"
            placeholder="Find in this list"
            value={query}
            onChange={(event) => find(event.target.value)}
          />
          <Stepper noun="words" index={page} count={pages} onStep={setPage}>
            <span role="status">
              {found === -1 && "No match · "}
              {first + 1}–{Math.min(first + ROWS, entries.length)} of {entries.length.toLocaleString("en-GB")}
            </span>
          </Stepper>
        </div>
      )}
      <div className={classes(styles.entry, styles.columns, layout.label)} aria-hidden="true">
        <span>Word</span>
        {detail && <span>{capitalised(detail)}</span>}
      </div>
      <ul className={styles.entries}>
        {entries.slice(first, first + ROWS).map((entry, row) => (
          <EntryRow
            key={row}
            kind={kind}
            entry={entry}
            number={first + row + 1}
            isFound={first + row === found}
            onChange={(change) => dispatch({ type: "entryChanged", index: first + row, change })}
            onRemove={() => remove(first + row)}
            onEnter={first + row === entries.length - 1 ? add : undefined}
          />
        ))}
      </ul>
      <div>
        <Button data-add size="small" variant="quiet" icon="plus" onClick={add}>
          Add a word
        </Button>
      </div>
    </div>
  );
}

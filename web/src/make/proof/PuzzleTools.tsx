import { useState } from "react";
import { useTask } from "../../api/useTask";
import { hasWords } from "../../kinds/registry";
import { Button, Segmented, Spinner } from "../../ui";
import layout from "../../ui/layout.module.css";
import { moveTo } from "../draft/edits";
import type { Edit } from "../draft/schema";
import { Refusal } from "./EditDialog";
import { MoveDialog } from "./MoveDialog";
import { describe, lastingTitle, placesOf, placesOn, type Place } from "./places";
import styles from "./proof.module.css";
import { ReplaceDialog } from "./ReplaceDialog";
import type { Mending } from "./useMending";

interface PuzzleToolsProps {
  places: Place[];
  page: number;
  /** Whether the places may be those of the book as it was. */
  isOutdated: boolean;
  mending: Mending;
  onPage: (page: number) => void;
}

/** Goes to a puzzle, and mends one of those on the page. */
export function PuzzleTools({ places, page, isOutdated, mending, onPage }: PuzzleToolsProps) {
  const task = useTask();
  const [chosen, setChosen] = useState<number>();
  const [asking, setAsking] = useState<{ what: "move" | "replace"; place: Place }>();
  const [tried, setTried] = useState<number>();
  const [news, setNews] = useState("");
  const here = placesOn(places, page);
  const place = here.find(({ number }) => number === chosen) ?? here[0];
  const isHeld = isOutdated || task.isBusy;

  function show({ number, pages }: Place, side = 0) {
    setChosen(number);
    onPage(pages[side] ?? pages[0] ?? page);
  }

  async function mend(edit: Edit) {
    const after = placesOf(await mending.add(edit));
    const mended = after.find(({ number }) => number === edit.number);
    if (mended) show(mended, Math.max(0, place?.pages.indexOf(page) ?? 0));
    setNews(describe(edit, after));
    setAsking(undefined);
  }

  function mendNow(edit: Edit) {
    setTried(edit.number);
    task.run(() => mend(edit));
  }

  const action = (label: string, act: (place: Place) => void) => (
    <Button
      size="small"
      aria-disabled={isHeld || !place}
      onClick={() => {
        if (isHeld || !place) return;
        task.dismiss();
        act(place);
      }}
    >
      {label}
    </Button>
  );
  const close = () => setAsking(undefined);

  return (
    <div role="group" aria-label="Mend a puzzle" className={layout.tight}>
      <div className={styles.which}>
        <select
          aria-label="Puzzle"
          value={place?.number ?? ""}
          onChange={({ target }) => {
            const wanted = places.find(({ number }) => String(number) === target.value);
            if (wanted) show(wanted);
          }}
        >
          {!place && <option value="">Go to a puzzle, to mend it…</option>}
          {places.map(({ number, label }) => (
            <option key={number} value={number}>
              {label}
            </option>
          ))}
        </select>
        {place && here.length > 1 && (
          <Segmented
            label="Puzzles on this page"
            hideLabel
            options={here.map(({ number, position }) => ({ value: number, label: String(position) }))}
            value={place.number}
            onChange={setChosen}
          />
        )}
      </div>
      <div className={styles.actions}>
        {places.length > 1 &&
          action("Drop", (place) => mendNow({ type: "drop", number: place.number, title: lastingTitle(place) }))}
        {places.length > 1 && action("Move to…", (place) => setAsking({ what: "move", place }))}
        {action("Make again", ({ number }) => mendNow({ type: "redo", number }))}
        {place &&
          hasWords(place.kind) &&
          place.words.length > 0 &&
          action("Replace a word…", (place) => setAsking({ what: "replace", place }))}
      </div>
      {task.isBusy && <Spinner label="Mending…" />}
      {tried === place?.number && !isOutdated && <Refusal error={task.error} />}
      <p role="status" className="visually-hidden">
        {news}
      </p>
      {asking?.what === "move" && (
        <MoveDialog
          place={asking.place}
          places={places}
          onMove={(other) => mend(moveTo(mending.edits, asking.place.number, other.number))}
          onClose={close}
        />
      )}
      {asking?.what === "replace" && (
        <ReplaceDialog
          place={asking.place}
          wasRedone={mending.edits.some(({ type, number }) => type === "redo" && number === asking.place.number)}
          onReplace={mend}
          onClose={close}
        />
      )}
    </div>
  );
}

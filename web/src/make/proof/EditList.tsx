import type { MouseEvent } from "react";
import { Button, Notice } from "../../ui";
import { counted } from "../../ui/text";
import { Disclosure } from "../form/Disclosure";
import { useConfirm } from "../form/useConfirm";
import { describe, type Place } from "./places";
import styles from "./proof.module.css";
import type { Mending } from "./useMending";

const GOING_BACK = {
  title: "Go back to the mended book?",
  detail: "Your changes since then to its sections, words and page settings will be discarded.",
  confirmLabel: "Go back",
};

/** The button goes with what it does, so the focus needs somewhere to stay. */
const leaving = (act: () => void) => (event: MouseEvent) => {
  event.currentTarget.closest<HTMLElement>("[tabindex='-1']")?.focus({ preventScroll: true });
  act();
};

export function EditList({ mending, places }: { mending: Mending; places: Place[] }) {
  const { edits, setAside, undo, goBack, applyAnyway, discard } = mending;
  const { ask, dialog } = useConfirm();
  if (setAside.length > 0) {
    const button = (label: string, act: () => void) => (
      <Button size="small" onClick={leaving(act)}>
        {label}
      </Button>
    );
    return (
      <Notice
        tone="warn"
        title={`${counted(setAside.length, "edit is", "edits are")} no longer in the book`}
        actions={
          <>
            {goBack && button("Go back…", () => ask(GOING_BACK, goBack))}
            {button("Apply anyway", applyAnyway)}
            {button("Discard", discard)}
          </>
        }
      >
        Your change may give other puzzles, or other numbers. A new edit discards the old.
        {dialog}
      </Notice>
    );
  }
  if (edits.length === 0) return null;
  const rows = edits.map((edit, index) => {
    const text = describe(edit, places);
    return (
      <li key={index}>
        <span dir="auto">{text}</span>
        <Button
          size="small"
          variant="quiet"
          icon="undo"
          aria-label={`Undo ${text}`}
          onClick={leaving(() => undo(index))}
        >
          Undo
        </Button>
      </li>
    );
  });
  return (
    <Disclosure title={counted(edits.length, "edit")} startsOpen>
      <ul aria-label="Edits" className={styles.edits}>
        {rows.reverse()}
      </ul>
    </Disclosure>
  );
}

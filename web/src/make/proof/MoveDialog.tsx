import { useState } from "react";
import { Field } from "../../ui";
import { EditDialog } from "./EditDialog";
import type { Place } from "./places";

interface MoveDialogProps {
  place: Place;
  places: Place[];
  /** Given the puzzle whose place it takes. */
  onMove: (other: Place) => Promise<void>;
  onClose: () => void;
}

export function MoveDialog({ place, places, onMove, onClose }: MoveDialogProps) {
  const [typed, setTyped] = useState("");
  const other = places.find(({ position }) => position === Number(typed) && position !== place.position);
  const hint = other
    ? `It goes ${other.position < place.position ? "before" : "after"} “${other.title}”.`
    : `From 1 to ${places.length}. It is now at ${place.position}.`;
  return (
    <EditDialog
      title={`Move “${place.title}”`}
      confirmLabel="Move"
      onSubmit={other && (() => onMove(other))}
      onClose={onClose}
    >
      <Field label="New place" hint={hint}>
        {(control) => (
          <input
            {...control}
            data-autofocus
            inputMode="numeric"
            autoComplete="off"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        )}
      </Field>
    </EditDialog>
  );
}

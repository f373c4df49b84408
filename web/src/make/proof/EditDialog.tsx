import type { ReactNode } from "react";
import type { ApiError } from "../../api/client";
import { useTask } from "../../api/useTask";
import { ErrorNotice } from "../../diagnostics/ErrorNotice";
import { Outdated } from "../../diagnostics/useDiagnostics";
import { Button, Dialog, Spinner } from "../../ui";
import layout from "../../ui/layout.module.css";

/** Why an edit was not kept. Its fixes are left out, since they are for a book with that edit. */
export function Refusal({ error }: { error: ApiError | undefined }) {
  return (
    <Outdated when>
      <ErrorNotice error={error} />
    </Outdated>
  );
}

interface EditDialogProps {
  title: string;
  confirmLabel: string;
  /** Nothing, while the fields do not make an edit. */
  onSubmit: (() => Promise<void>) | undefined;
  onClose: () => void;
  children: ReactNode;
}

/** Asks for an edit's details, and stays open if the server refuses it. */
export function EditDialog({ title, confirmLabel, onSubmit, onClose, children }: EditDialogProps) {
  const task = useTask();
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className={layout.stack}
        onSubmit={(event) => {
          event.preventDefault();
          if (onSubmit && !task.isBusy) task.run(onSubmit);
        }}
      >
        {children}
        <Refusal error={task.error} />
        <div className={layout.row}>
          <Button type="submit" variant="primary" aria-disabled={!onSubmit || task.isBusy}>
            {confirmLabel}
          </Button>
          {task.isBusy ? <Spinner label="Mending…" /> : <Button onClick={onClose}>Cancel</Button>}
        </div>
      </form>
    </Dialog>
  );
}

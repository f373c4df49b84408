import { useState } from "react";
import { ApiError, readRecipe } from "../../api/client";
import { useTask } from "../../api/useTask";
import { ErrorNotice } from "../../diagnostics/ErrorNotice";
import { Button, Notice, Spinner } from "../../ui";
import layout from "../../ui/layout.module.css";
import { isBlank } from "../draft/book";
import type { BookDraft } from "../draft/schema";
import { isUnread } from "../draft/section";
import { recipeOf } from "../draft/toRecipe";
import { FileButton } from "../form/FileButton";
import { checkSize } from "../form/sizeLimit";
import { useConfirm } from "../form/useConfirm";
import styles from "./book.module.css";
import type { Dispatch } from "./props";
import { saveRecipe } from "./saveRecipe";
import { randomSeed } from "./seed";

export function RecipeBar({ draft, dispatch }: { draft: BookDraft; dispatch: Dispatch }) {
  const { ask, dialog } = useConfirm();
  const task = useTask();
  const [newSeed, setNewSeed] = useState<number>();
  const [isSaveHeld, setSaveHeld] = useState(false);
  const unread = draft.sections.findIndex(isUnread);
  const discarding = (title: string, confirmLabel: string) =>
    !isBlank(draft) && { title, confirmLabel, detail: "The draft on this page will be discarded." };

  const load = (file: File) =>
    task.run(async () => {
      checkSize(file);
      const recipe = await readRecipe(file);
      ask(discarding(`Load “${file.name}”?`, "Load it"), () => {
        // JavaScript has already rounded a longer number, so the puzzles could not be the same.
        const seed = Number.isSafeInteger(recipe.seed ?? 0) ? undefined : randomSeed();
        setNewSeed(seed);
        dispatch({ type: "recipeLoaded", recipe: seed === undefined ? recipe : { ...recipe, seed: 0 } });
        // As a change of its own, which sets the recipe's edits aside.
        if (seed !== undefined) dispatch({ type: "settingsChanged", change: { seed } });
      });
    });

  // A recipe holds words as they were read, so one saved now would lack these.
  const save = () => {
    setSaveHeld(unread >= 0);
    if (unread < 0) saveRecipe(recipeOf(draft));
  };

  const clear = () => {
    task.dismiss();
    dispatch({ type: "cleared", seed: randomSeed() });
  };

  return (
    <div className={layout.tight}>
      <div className={styles.bar}>
        <div className={layout.row}>
          <FileButton accept=".toml" onFile={load}>
            Load a recipe
          </FileButton>
          <Button size="small" icon="download" onClick={save}>
            Save the recipe
          </Button>
        </div>
        {task.isBusy && <Spinner label="Reading the recipe…" />}
        <Button size="small" variant="quiet" onClick={() => ask(discarding("Start over?", "Start over"), clear)}>
          Start over
        </Button>
      </div>
      {/* A refusal is about the file, so it keeps the file's own keys and shows its line. */}
      <ErrorNotice
        error={task.error?.kind === "refused" ? new ApiError("refused", task.error.message) : task.error}
        onRetry={task.again}
      />
      {isSaveHeld && unread >= 0 && (
        <Notice tone="bad" title="Not saved">
          Section {unread + 1} has words that are not read yet. Save again once they are.
        </Notice>
      )}
      {newSeed !== undefined && newSeed === draft.settings.seed && (
        <Notice tone="warn">The recipe’s seed is too long for a browser to hold, so this draft has a new one.</Notice>
      )}
      {dialog}
    </div>
  );
}

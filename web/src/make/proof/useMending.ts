import { useMemo, useState } from "react";
import { preflight } from "../../api/client";
import type { Preflight, Recipe } from "../../api/types";
import { areSetAside, basisOf } from "../draft/basis";
import { editKeys } from "../draft/edits";
import type { BookDraft, Edit } from "../draft/schema";
import type { Dispatch } from "../book/props";

export interface Mending {
  /** The edits that are in the book, and those that a change has put out of it. */
  edits: Edit[];
  setAside: Edit[];
  /** Keeps an edit if the server can make it, and gives the book as it then is. */
  add: (edit: Edit) => Promise<Preflight>;
  undo: (index: number) => void;
  applyAnyway: () => void;
  discard: () => void;
  /** Takes back the change that set them aside, if this page saw it. */
  goBack: (() => void) | undefined;
}

/** `unedited` is the draft's recipe without its edits. */
export function useMending(draft: BookDraft, unedited: Recipe, dispatch: Dispatch): Mending {
  const basis = useMemo(() => basisOf(unedited), [unedited]);
  const isAside = areSetAside(draft.edits, basis);
  const all = draft.edits?.list ?? [];
  const edits = isAside ? [] : all;
  const [lastFit, setLastFit] = useState<BookDraft>();
  if (edits.length > 0 && lastFit !== draft) setLastFit(draft);
  const earlier = lastFit?.edits?.basis === draft.edits?.basis ? lastFit : undefined;

  return {
    edits,
    setAside: isAside ? all : [],
    async add(edit) {
      const report = await preflight({ ...unedited, ...editKeys([...edits, edit]) });
      dispatch({ type: "edited", edit, basis });
      return report;
    },
    undo: (index) => dispatch({ type: "editUndone", index }),
    applyAnyway: () => dispatch({ type: "editsKept" }),
    discard: () => dispatch({ type: "editsCleared" }),
    goBack: earlier && (() => dispatch({ type: "changeUndone", earlier })),
  };
}

import { useCallback, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { asApiError } from "../../api/client";
import { FormContext, type Form } from "../../diagnostics/useDiagnostics";
import layout from "../../ui/layout.module.css";
import { withEdits } from "../draft/basis";
import { lostUploadIn, missingFiles } from "../draft/files";
import { canonicalJson } from "../draft/fingerprint";
import { bookActionFor, sectionAt } from "../draft/fixes";
import type { Settings } from "../draft/schema";
import { hasOwnTopic, isRereading } from "../draft/section";
import { bookObstacles, uneditedRecipeOf } from "../draft/toRecipe";
import { usedBookKeys, withKeysInUse } from "../draft/usedKeys";
import { bookStore } from "../drafts";
import { NotKept } from "../form/NotKept";
import { UploadsContext } from "../form/UploadButton";
import { useMending } from "../proof/useMending";
import { useDraft } from "../useDraft";
import { BookSettings } from "../words/ClueWriting";
import { AboutPanel } from "./AboutPanel";
import { CoverPanel } from "./CoverPanel";
import { Finish } from "./Finish";
import { FrontMatterPanel } from "./FrontMatterPanel";
import { MissingFiles } from "./MissingFiles";
import { MorePanel } from "./MorePanel";
import { PagesPanel } from "./PagesPanel";
import { Preview } from "./Preview";
import type { Dispatch } from "./props";
import { RecipeBar } from "./RecipeBar";
import { Sections } from "./Sections";
import { SubjectStarter } from "./SubjectStarter";
import { useUnwritten } from "./useLibrary";
import { usePreflight } from "./usePreflight";

export function BookMaker() {
  const { draft, dispatch, isKept } = useDraft(bookStore);
  const { settings, sections, pages, kept, edits } = draft;
  const unedited = useMemo(
    () => uneditedRecipeOf({ settings, sections, pages, kept }),
    [settings, sections, pages, kept],
  );
  const recipe = useMemo(() => withEdits(unedited, edits), [unedited, edits]);
  const mending = useMending(draft, unedited, dispatch);
  // As text, a recipe changes only when the book does, and not when another list is shown.
  const json = useMemo(() => canonicalJson(recipe), [recipe]);
  const unwritten = useUnwritten(draft);
  const obstacles = [...bookObstacles(draft), ...unwritten.obstacles];
  const noteLostUpload = useCallback(
    (error: unknown) => {
      const name = lostUploadIn(asApiError(error).diagnostic);
      if (name !== undefined) dispatch({ type: "uploadLost", name });
    },
    [dispatch],
  );
  const preflight = usePreflight(obstacles.length === 0 && unwritten.isKnown ? json : undefined, noteLostUpload);
  const finish = useRef<HTMLElement>(null);
  const onChange = (change: Settings) => dispatch({ type: "settingsChanged", change });
  const fields = { settings, keys: usedBookKeys(draft), onChange };
  const bookForm: Form = {
    kindOf: (index) => sectionAt(draft, index)?.kind,
    hasSections: sections.length > 1,
    applierOf: (fix, index) => {
      const action = bookActionFor(draft, fix, index);
      return action && (() => dispatch(action));
    },
  };

  const form = useRef<HTMLDivElement>(null);
  const preview = useRef<HTMLElement>(null);
  // The starter folds or unfolds anew for each draft that replaces another.
  const [replacements, setReplacements] = useState(0);
  const replace: Dispatch = (action) => {
    dispatch(action);
    setReplacements((count) => count + 1);
  };
  const start = (recipe: object) => {
    flushSync(() => replace({ type: "recipeLoaded", recipe }));
    const write = form.current?.querySelector<HTMLElement>("[data-write-lists]");
    (write ?? preview.current)?.focus({ preventScroll: true });
    (write ?? preview.current)?.scrollIntoView({ block: write ? "center" : "start" });
  };

  return (
    <UploadsContext value={{ uploads: draft.uploads, add: (uploads) => dispatch({ type: "uploaded", uploads }) }}>
      {!isKept && <NotKept />}
      <div className={layout.formAndResult}>
        <div ref={form} className={layout.stack}>
          <RecipeBar draft={draft} dispatch={replace} />
          <SubjectStarter key={replacements} draft={draft} onStart={start} />
          <MissingFiles files={missingFiles(draft)} uploads={draft.uploads} dispatch={dispatch} />
          <AboutPanel {...fields} />
          <BookSettings value={settings}>
            <Sections sections={sections} isWorksheet={settings.worksheet ?? false} dispatch={dispatch} />
          </BookSettings>
          <PagesPanel {...fields} />
          <FrontMatterPanel {...fields} pages={pages} dispatch={dispatch} />
          {!settings.worksheet && <CoverPanel {...fields} />}
          <MorePanel {...fields} kept={withKeysInUse(draft).kept} dispatch={dispatch} />
        </div>
        <FormContext value={bookForm}>
          <Preview
            ref={preview}
            isRereading={sections.some(isRereading)}
            findsWords={sections.some(hasOwnTopic)}
            obstacles={obstacles}
            preflight={preflight}
            settings={settings}
            mending={mending}
            onFinish={() => finish.current?.focus()}
          />
          <Finish
            ref={finish}
            draft={draft}
            fields={fields}
            recipe={recipe}
            obstacles={obstacles}
            preflight={preflight}
            dispatch={dispatch}
            onOrderError={noteLostUpload}
          />
        </FormContext>
      </div>
    </UploadsContext>
  );
}

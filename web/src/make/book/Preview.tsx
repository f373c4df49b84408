import { useCallback, useMemo, useState, type Ref } from "react";
import { previewPage } from "../../api/client";
import { useLatest, type Latest } from "../../api/useLatest";
import { ErrorNotice } from "../../diagnostics/ErrorNotice";
import { Button, classes, Dialog, Icon, IconButton, Notice, Segmented, Spinner } from "../../ui";
import layout from "../../ui/layout.module.css";
import { asSentence } from "../../ui/text";
import type { Settings } from "../draft/schema";
import { lacksCover } from "../draft/toRecipe";
import { Bullets } from "../form/Bullets";
import { EditList } from "../proof/EditList";
import { PageStepper } from "../proof/PageStepper";
import { placesOf } from "../proof/places";
import { PuzzleTools } from "../proof/PuzzleTools";
import type { Mending } from "../proof/useMending";
import styles from "./preview.module.css";
import { verdict } from "./report";
import type { Checked } from "./usePreflight";

/** Long enough that paging quickly asks only for the page where it stops. */
const PAGING_PAUSE = 80;

const VIEWS = [
  { value: "pages", label: "Inside" },
  { value: "cover", label: "Cover" },
];

type Page = number | "cover";

interface PreviewProps {
  ref: Ref<HTMLElement>;
  obstacles: string[];
  /** Whether words are being read again, as on each keystroke. The last page then stays, so that it does not flicker. */
  isRereading: boolean;
  /** Whether the server may have words to find first, which takes longer. */
  findsWords: boolean;
  preflight: Latest<Checked>;
  settings: Settings;
  mending: Mending;
  onFinish: () => void;
}

export function Preview({
  ref,
  obstacles,
  isRereading,
  findsWords,
  preflight,
  settings,
  mending,
  onFinish,
}: PreviewProps) {
  const [view, setView] = useState("pages");
  const [wantedPage, setPage] = useState(1);
  const [isEnlarged, setEnlarged] = useState(false);
  const { recipe, pages = 0 } = preflight.data ?? {};
  const page: Page = view === "cover" && !settings.worksheet ? "cover" : Math.max(1, Math.min(wantedPage, pages));
  const places = useMemo(() => (preflight.data ? placesOf(preflight.data) : []), [preflight.data]);
  const lacksTitle = page === "cover" && lacksCover(settings);
  const needs = lacksTitle ? [...obstacles, "A cover needs a title or a picture."] : obstacles;

  // Pages follow the last recipe that was laid out, so the page asked for is always one that the book has.
  const isWanted = needs.length === 0 && !preflight.isPending && !preflight.error;
  const load = useMemo(
    () => recipe && (async (signal: AbortSignal) => ({ page, svg: await previewPage(recipe, page, signal) })),
    [recipe, page],
  );
  const picture = useLatest(isWanted ? load : undefined, PAGING_PAUSE);
  const failed = preflight.error ? preflight : picture;
  const isPending = preflight.isPending || picture.isPending;
  const waiting = preflight.waiting ?? picture.waiting;
  const shown = needs.length === 0 || isRereading ? picture.data : undefined;

  return (
    <section
      ref={ref}
      tabIndex={-1}
      aria-label="Preview"
      className={classes(layout.tight, layout.landing, styles.preview)}
    >
      <div className={styles.tools}>
        {!settings.worksheet && <Segmented label="Show" hideLabel options={VIEWS} value={view} onChange={setView} />}
        {page !== "cover" && shown && <PageStepper page={page} pages={pages} onPage={setPage} />}
      </div>
      <div className={styles.stage} aria-busy={isPending || isRereading}>
        {shown && <PagePicture {...shown} isOutdated={isPending || isRereading || failed.error !== undefined} />}
        {shown && (
          <IconButton
            icon="search"
            label="Enlarge"
            variant="secondary"
            className={styles.lens}
            onClick={() => setEnlarged(true)}
          />
        )}
        {needs.length > 0 && !shown && (
          <div className={styles.needs}>
            <Icon name="book" size={40} />
            <p>Your real pages will appear here.</p>
            <Bullets items={needs} />
          </div>
        )}
        <div className={styles.over}>
          {isPending && (
            <span className={styles.badge}>
              <Spinner
                label={findsWords && preflight.isPending ? "Finding words, and laying out…" : "Laying out the pages…"}
              />
            </span>
          )}
          {waiting && (
            <Notice title="Still waiting for the server">
              {waiting.diagnostic?.code === "unfinished"
                ? "The puzzles are still being made."
                : asSentence(waiting.message)}{" "}
              This page asks again by itself.
            </Notice>
          )}
          <ErrorNotice error={failed.error} onRetry={failed.retry} />
        </div>
      </div>
      {page !== "cover" && shown && (
        <PuzzleTools places={places} page={page} isOutdated={!isWanted} mending={mending} onPage={setPage} />
      )}
      <EditList mending={mending} places={places} />
      <div className={styles.onward}>
        <span className={layout.hint}>
          {shown && preflight.data && !preflight.error && !preflight.waiting && verdict(preflight.data)}
        </span>
        <Button size="small" icon="arrowDown" onClick={onFinish}>
          Check and make
        </Button>
      </div>
      {isEnlarged && shown && (
        <Dialog title="A closer look" className={styles.enlarged} onClose={() => setEnlarged(false)}>
          {page !== "cover" && <PageStepper page={page} pages={pages} onPage={setPage} />}
          <PagePicture {...shown} isOutdated={isPending} />
        </Dialog>
      )}
    </section>
  );
}

function PagePicture({ page, svg, isOutdated }: { page: Page; svg: Blob; isOutdated: boolean }) {
  const name = page === "cover" ? "The cover" : `Page ${page}`;
  const show = useCallback(
    (image: HTMLImageElement) => {
      const url = URL.createObjectURL(svg);
      image.src = url;
      return () => URL.revokeObjectURL(url);
    },
    [svg],
  );
  return <img ref={show} alt={name} className={classes(styles.sheet, isOutdated && styles.outdated)} />;
}

import type { ReactNode } from "react";
import { bookFileUrl } from "../../api/client";
import type { Diagnostic, Job } from "../../api/types";
import { Outdated } from "../../diagnostics/useDiagnostics";
import { sentenceOf } from "../../diagnostics/wording";
import { Icon, Notice } from "../../ui";
import layout from "../../ui/layout.module.css";
import { counted } from "../../ui/text";
import { Warnings } from "../form/Warnings";
import styles from "./book.module.css";

const INTERIOR = "interior.pdf";
const PUZZLES = "puzzles.json";
const RECIPE = "recipe.toml";

/** A file with a `from` is made on demand from that one, and is not among a job's own. */
const FILES = [
  { file: INTERIOR, name: "Interior", use: "The pages, as a PDF" },
  { file: "cover.pdf", name: "Cover", use: "Back, spine and front, as a PDF" },
  { file: "keys.pdf", name: "Answer keys", use: "By themselves, as a PDF", from: PUZZLES },
  { file: "interior.pptx", name: "Slides", use: "To edit in PowerPoint or Canva", from: PUZZLES },
  { file: PUZZLES, name: "Saved puzzles", use: "So the next volume repeats none" },
  { file: RECIPE, name: "Recipe", use: "To load here again" },
];

interface DownloadsProps {
  job: Job;
  isOutdated: boolean;
  alreadySaid: Diagnostic[];
  /** The button that makes expired PDFs again. */
  reprint: ReactNode;
}

export function Downloads({
  job: { id, files, summary, expires_at },
  isOutdated,
  alreadySaid,
  reprint,
}: DownloadsProps) {
  const size = summary
    ? `${counted(summary.puzzles.length, "puzzle")} on ${counted(summary.pages ?? 0, "page")}. `
    : "";
  const until =
    expires_at && new Date(expires_at * 1000).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
  const said = alreadySaid.map((diagnostic) => sentenceOf(diagnostic));
  const warnings = summary?.diagnostics.filter((warning) => !said.includes(sentenceOf(warning))) ?? [];
  const hasPdfs = files.includes(INTERIOR);
  return (
    <>
      {isOutdated && (
        <Notice tone="warn" title="These files are from before your last change">
          Make them again to have it in.
        </Notice>
      )}
      {!hasPdfs && (
        <Notice tone="warn" title="The PDFs have expired" actions={reprint}>
          The server still has the puzzles, and can print the same ones again.
        </Notice>
      )}
      {hasPdfs && !isOutdated && (
        <Notice tone="good" title="Ready to download">
          {size}
          {until ? `The server keeps the PDFs until ${until}, and the puzzles until you delete them.` : ""}
        </Notice>
      )}
      <ul className={styles.downloads} aria-label="Downloads">
        {FILES.filter(({ file, from }) => file === RECIPE || files.includes(from ?? file)).map(
          ({ file, name, use }) => (
            <li key={file}>
              <a href={bookFileUrl(id, file)} download>
                <Icon name="download" size={20} />
                <b>{name}</b> <span className={layout.hint}>{use}</span>
              </a>
            </li>
          ),
        )}
      </ul>
      {summary?.model_written && (
        <Notice title="It holds model-written text">
          A model wrote some of its words or clues. Read them through, and say so when KDP asks about AI-generated
          content.
        </Notice>
      )}
      <Outdated when={isOutdated}>
        <Warnings tone="warn" title="About these files" diagnostics={warnings} />
      </Outdated>
    </>
  );
}

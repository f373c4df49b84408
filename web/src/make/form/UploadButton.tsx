import { createContext, use, type ReactNode } from "react";
import { upload } from "../../api/client";
import type { UploadKind } from "../../api/types";
import { useTask } from "../../api/useTask";
import { ErrorNotice } from "../../diagnostics/ErrorNotice";
import { Spinner } from "../../ui";
import layout from "../../ui/layout.module.css";
import type { Uploads } from "../draft/schema";
import { FileButton } from "./FileButton";
import { checkSize } from "./sizeLimit";

/** The draft's record of its uploads. */
export const UploadsContext = createContext<{ uploads: Uploads; add?: (uploads: Uploads) => void }>({ uploads: {} });

interface Upload {
  kind: UploadKind;
  accept?: string;
  /** What its button says. */
  action: string;
}

const PICTURE: Upload = { kind: "cover", accept: ".png,.jpg,.jpeg,.svg", action: "Upload a picture" };

const UPLOADS: Record<string, Upload | undefined> = {
  mask: { kind: "mask", accept: ".png,.svg", action: "Upload a shape" },
  font: { kind: "font", accept: ".ttf,.otf,.ttc", action: "Add a font" },
  cover_art: { kind: "cover", accept: ".png,.jpg,.jpeg", action: "Choose a picture" },
  illustration: PICTURE,
  border: PICTURE,
  picture: PICTURE,
  avoid: { kind: "puzzles", accept: ".json", action: "Add saved puzzles" },
};

/** kinds.json does not say what a key's file holds, so any other is sent as a list. */
const A_LIST: Upload = { kind: "list", action: "Choose a list" };

interface UploadButtonProps {
  /** The recipe key that the file is for. */
  fileKey: string;
  onUploaded: (path: string) => void;
  /** Shown in the button's row. */
  beside?: ReactNode;
  children?: ReactNode;
}

export function UploadButton({ fileKey, onUploaded, beside, children }: UploadButtonProps) {
  const { add } = use(UploadsContext);
  const { kind, accept, action } = UPLOADS[fileKey] ?? A_LIST;
  const task = useTask();
  const send = (file: File) =>
    task.run(async () => {
      checkSize(file);
      // The server takes an SVG only as a shape, but any key may then name it.
      const sentAs = kind === "cover" && accept?.includes(".svg") && /\.svg$/i.test(file.name) ? "mask" : kind;
      const { path, expires_at } = await upload(file, sentAs, file.name);
      add?.({ [path]: { name: file.name, expiresAt: expires_at } });
      onUploaded(path);
    });
  return (
    <div className={layout.tight}>
      <div className={layout.row}>
        <FileButton accept={accept} onFile={send}>
          {children ?? action}
        </FileButton>
        {task.isBusy ? <Spinner label="Uploading…" /> : beside}
      </div>
      <ErrorNotice error={task.error} onRetry={task.again} />
    </div>
  );
}

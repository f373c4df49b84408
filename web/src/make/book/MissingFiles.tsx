import { labelOf } from "../../diagnostics/wording";
import { Button, Notice } from "../../ui";
import { capitalised } from "../../ui/text";
import { fileName, isUpload, type NamedFile } from "../draft/files";
import type { Uploads } from "../draft/schema";
import { UploadButton } from "../form/UploadButton";
import type { Dispatch } from "./props";

export function MissingFiles({
  files,
  uploads,
  dispatch,
}: {
  files: NamedFile[];
  uploads: Uploads;
  dispatch: Dispatch;
}) {
  return files.map(({ key, path: wanted }) => {
    const name = fileName(wanted, uploads);
    const supply = (path?: string) => dispatch({ type: "fileSupplied", wanted, path });
    const doWithout = (
      <Button size="small" variant="quiet" aria-label={`Do without ${name}`} onClick={() => supply()}>
        Do without
      </Button>
    );
    const choose = (
      <UploadButton fileKey={key} onUploaded={supply} beside={doWithout}>
        Choose {name}
      </UploadButton>
    );
    return (
      <Notice key={wanted} tone="warn" title={`${capitalised(labelOf(key))}: “${name}” is needed`} actions={choose}>
        {isUpload(wanted)
          ? "The server does not have this upload. It has expired, went with a deleted book, or was sent to another server."
          : "The recipe names it, and a web page cannot open your files by itself."}
      </Notice>
    );
  });
}

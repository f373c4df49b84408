import { use } from "react";
import layout from "../../ui/layout.module.css";
import { fileName, isPictureFile } from "../draft/files";
import { TextField } from "./fields";
import { FileChip } from "./FileChip";
import { UploadButton, UploadsContext } from "./UploadButton";

interface PicturesFieldProps {
  label: string;
  hint?: string;
  placeholder?: string;
  value: string[] | undefined;
  onChange: (pictures: string[]) => void;
}

/** Built-in drawings, typed by name with commas between, and uploaded pictures. */
export function PicturesField({ value = [], onChange, ...text }: PicturesFieldProps) {
  const { uploads } = use(UploadsContext);
  const others = (path: string) => value.filter((other) => other !== path);
  const files = value.filter(isPictureFile);
  return (
    <div className={layout.tight}>
      <TextField
        {...text}
        value={value.filter((item) => !isPictureFile(item)).join(",")}
        onChange={(names) => onChange([...(names?.split(",") ?? []), ...files])}
      />
      <UploadButton
        fileKey="picture"
        onUploaded={(path) => onChange([...others(path), path])}
        beside={files.map((path) => (
          <FileChip key={path} name={fileName(path, uploads)} onRemove={() => onChange(others(path))} />
        ))}
      >
        Upload a picture<span className="visually-hidden">: {text.label}</span>
      </UploadButton>
    </div>
  );
}

/** The files that a draft names, and those of them that the server does not have. */
import type { Diagnostic, Key } from "../../api/types";
import { BOOK_KEYS, optionKeys } from "../keys";
import type { BookDraft, Uploads, Values } from "./schema";
import { withKeysInUse } from "./usedKeys";

export interface NamedFile {
  key: string;
  path: string;
}

/** A shape is a built-in name or a file, told apart as the server does. */
export function isFilePath(mask: string): boolean {
  return /[./\\]/.test(mask);
}

/** A picture is a file, or else the name of a drawing. */
export const isPictureFile = (picture: string) => isUpload(picture) || /\.(png|jpe?g|svg)$/i.test(picture);

export function fileName(path: string, uploads: Uploads = {}): string {
  return uploads[path]?.name ?? path.split(/[/\\]/).pop() ?? path;
}

/** Whether it is a path that a server gave, and not one on somebody's disk. */
export const isUpload = (path: string) => /^uploads\/[\w-]{22}\/[^/]+$/.test(path);

/** The files that the values of some keys name. */
function filesIn(values: Values, keys: Key[]): NamedFile[] {
  return keys.flatMap(({ name, takes: { type } }) => {
    const isFile = (path: string) =>
      type === "file" ||
      type === "files" ||
      (type === "mask" && isFilePath(path)) ||
      (type === "pictures" && isPictureFile(path));
    const paths = [values[name]].flat().filter((path) => typeof path === "string");
    return paths.filter((path) => path !== "" && isFile(path)).map((path) => ({ key: name, path }));
  });
}

function namedFiles(draft: BookDraft): NamedFile[] {
  const { settings, sections } = withKeysInUse(draft);
  const files = [
    ...sections.flatMap(({ kind, options }) => filesIn(options, optionKeys(kind))),
    ...filesIn(settings, BOOK_KEYS),
    ...draft.pages.flatMap(({ picture = "" }) => (isPictureFile(picture) ? { key: "picture", path: picture } : [])),
  ];
  return files.filter(({ path }, index) => files.findIndex((file) => file.path === path) === index);
}

/** Files on the disk of whoever wrote a loaded recipe, and lost uploads. Only the server knows how long it has one. */
export function missingFiles(draft: BookDraft): NamedFile[] {
  const { uploads, lostUploads = [] } = draft;
  return namedFiles(draft).filter(({ path }) => lostUploads.includes(path) || !(path in uploads || isUpload(path)));
}

/** The name of the upload that a diagnostic says the server lacks. */
export function lostUploadIn(diagnostic: Diagnostic | undefined): string | undefined {
  if (diagnostic?.code !== "missing-upload") return undefined;
  return diagnostic.parts.flatMap((part) => (typeof part === "object" && "file" in part ? part.file : []))[0];
}

/** Notes that the server lacks the upload that it calls `name`. */
export function withUploadLost(draft: BookDraft, name: string): BookDraft {
  const lost = namedFiles(draft).flatMap(({ path }) => (fileName(path) === name ? path : []));
  return { ...draft, lostUploads: [...new Set([...(draft.lostUploads ?? []), ...lost])] };
}

/** Puts `path` wherever the draft names `wanted`. With no path, the draft does without that file. */
export function withFileReplaced(draft: BookDraft, wanted: string, path: string | undefined): BookDraft {
  function replaced<T extends Values>(values: T, keys: Key[]): T {
    const changes = filesIn(values, keys)
      .filter((file) => file.path === wanted)
      .map(({ key }) => {
        const value = values[key];
        return [
          key,
          Array.isArray(value) ? value.flatMap((each) => (each === wanted ? (path ?? []) : each)) : path,
        ] as const;
      });
    return { ...values, ...Object.fromEntries(changes) };
  }
  return {
    ...draft,
    settings: replaced(draft.settings, BOOK_KEYS),
    pages: draft.pages.map((page) => (page.picture === wanted ? { ...page, picture: path } : page)),
    sections: draft.sections.map((section) => ({
      ...section,
      options: replaced(section.options, optionKeys(section.kind)),
    })),
  };
}

/** From the server's diagnostics to the edits of a draft that they call for. */
import type { Diagnostic, Fix, Key } from "../../api/types";
import { isTopicFix, textDiagnostic } from "../../diagnostics/wording";
import { BOOK_KEYS, fieldValue, keyNamed, optionKeys } from "../keys";
import type { BookAction } from "./book";
import type { BookDraft, Values, Words } from "./schema";
import type { SectionAction } from "./section";

/** The change of a field that a fix is, if one of these keys is its own. */
export function changeFor({ key: name, value: given }: Fix, keys: Key[]): Values | undefined {
  const key = keyNamed(keys, name);
  const value = key && fieldValue(key, given);
  return value === undefined ? undefined : { [name]: value };
}

/** The section that a diagnostic is about. One that names none can only mean an only section. */
export function sectionAt({ sections }: BookDraft, index: number | undefined) {
  return sections[index ?? (sections.length === 1 ? 0 : -1)];
}

/** A fix's key is the book's if the book has such a key, unless the section has set its own. */
export function bookActionFor(draft: BookDraft, fix: Fix, index: number | undefined): BookAction | undefined {
  const setting = changeFor(fix, BOOK_KEYS);
  const section = sectionAt(draft, index);
  const isOverridden = fix.key !== "title" && section?.options[fix.key] !== undefined;
  if (setting && !isOverridden) return { type: "settingsChanged", change: setting };
  if (!section) return undefined;
  const change = changeFor(fix, optionKeys(section.kind));
  const action: SectionAction | undefined = isTopicFix(fix)
    ? { type: "topicOffered", topic: String(fix.value), replaces: fix.key === "topic" ? "typed" : "all" }
    : change && { type: "optionsChanged", change };
  return action && { type: "section", id: section.id, action };
}

/** What a draft has stored of a reply's warnings, whichever release stored them. */
export function storedDiagnostics({
  warnings,
  diagnostics = [],
}: Pick<Words, "warnings" | "diagnostics">): Diagnostic[] {
  return [...warnings.map(textDiagnostic), ...diagnostics];
}

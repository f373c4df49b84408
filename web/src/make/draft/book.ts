/** The draft of a book or a class set. */
import type { Kind } from "../../api/types";
import { STARTING_KIND } from "../../kinds/forMake";
import { areSetAside, basisOf, HARMLESS } from "./basis";
import { asksForClues } from "./clues";
import { withoutEdit } from "./edits";
import { withFileReplaced, withUploadLost } from "./files";
import { draftFromRecipe } from "./fromRecipe";
import type { BookDraft, Edit, SectionDraft, Settings, TextPageDraft, Uploads } from "./schema";
import { newSection, sectionReducer, type SectionAction } from "./section";
import { bookObstacles, uneditedRecipeOf } from "./toRecipe";
import { compact, moveBy, only, without } from "./values";
import { forOtherKind } from "./words";

export type BookAction =
  | { type: "settingsChanged"; change: Settings }
  | { type: "sectionAdded"; kind: Kind }
  | { type: "sectionRemoved"; id: number }
  | { type: "sectionMoved"; id: number; step: -1 | 1 }
  | { type: "section"; id: number; action: SectionAction }
  | { type: "pageAdded" }
  | { type: "pageRemoved"; id: number }
  | { type: "pageMoved"; id: number; step: -1 | 1 }
  | { type: "pageChanged"; id: number; change: Partial<Omit<TextPageDraft, "id">> }
  | { type: "uploaded"; uploads: Uploads }
  | { type: "uploadLost"; name: string }
  | { type: "fileSupplied"; wanted: string; path: string | undefined }
  | { type: "keyDropped"; key: string }
  | { type: "recipeLoaded"; recipe: object }
  | { type: "edited"; edit: Edit; basis: number }
  | { type: "editUndone"; index: number }
  | { type: "editsKept" }
  | { type: "editsCleared" }
  | { type: "changeUndone"; earlier: BookDraft }
  | { type: "jobChanged"; job: BookDraft["job"] }
  | { type: "cleared"; seed: number };

/** A draft always has a seed, so that the pages shown are the pages made. */
export function newBook(seed: number): BookDraft {
  return {
    version: 1,
    settings: { seed },
    sections: [newSection(1, STARTING_KIND)],
    pages: [],
    uploads: {},
    kept: {},
    nextId: 2,
  };
}

export function bookReducer(draft: BookDraft, action: BookAction): BookDraft {
  const next = changed(draft, action);
  return withBasis(withCluesReread(next, draft), draft, action);
}

const basisOfDraft = (draft: BookDraft) => basisOf(uneditedRecipeOf(draft));

/** Ties a loaded recipe's edits to its puzzles: once it has its files, or before any other change to them. */
function withBasis(next: BookDraft, before: BookDraft, action: BookAction): BookDraft {
  if (!next.edits || next.edits.basis !== undefined) return next;
  const givesFile = action.type === "fileSupplied" || (action.type === "section" && action.action.type === "words");
  const isAltered = !givesFile && action.type !== "recipeLoaded" && basisOfDraft(before) !== basisOfDraft(next);
  if (!isAltered && bookObstacles(next).length > 0) return next;
  return { ...next, edits: { ...next.edits, basis: basisOfDraft(isAltered ? before : next) } };
}

/** A source is read differently once its section asks for clues, or no longer does. */
function withCluesReread(next: BookDraft, before: BookDraft): BookDraft {
  const turned = next.sections.filter((section) => {
    const old = before.sections.find(({ id }) => id === section.id);
    return old?.words === section.words && asksForClues(old, before.settings) !== asksForClues(section, next.settings);
  });
  const reread = (section: SectionDraft) =>
    turned.includes(section) ? { ...section, words: forOtherKind(section.words) } : section;
  return turned.length > 0 ? { ...next, sections: next.sections.map(reread) } : next;
}

function changed(draft: BookDraft, action: BookAction): BookDraft {
  const { sections, pages, nextId, edits } = draft;
  switch (action.type) {
    case "settingsChanged":
      return {
        ...draft,
        settings: { ...draft.settings, ...action.change },
        kept: without(draft.kept, Object.keys(action.change)),
      };
    case "sectionAdded":
      return { ...draft, sections: [...sections, newSection(nextId, action.kind)], nextId: nextId + 1 };
    case "sectionRemoved":
      return { ...draft, sections: sections.filter(({ id }) => id !== action.id) };
    case "sectionMoved":
      return { ...draft, sections: moveById(sections, action.id, action.step) };
    case "section":
      return {
        ...draft,
        sections: updateById(sections, action.id, (section) => sectionReducer(section, action.action)),
      };
    case "pageAdded":
      return { ...draft, pages: [...pages, { id: nextId, text: "" }], nextId: nextId + 1 };
    case "pageRemoved":
      return { ...draft, pages: pages.filter(({ id }) => id !== action.id) };
    case "pageMoved":
      return { ...draft, pages: moveById(pages, action.id, action.step) };
    case "pageChanged":
      return { ...draft, pages: updateById(pages, action.id, (page) => ({ ...page, ...action.change })) };
    case "uploaded":
      return {
        ...draft,
        uploads: { ...draft.uploads, ...action.uploads },
        lostUploads: draft.lostUploads?.filter((path) => !(path in action.uploads)),
      };
    case "uploadLost":
      return withUploadLost(draft, action.name);
    case "fileSupplied":
      return withFileReplaced(draft, action.wanted, action.path);
    case "keyDropped":
      return { ...draft, kept: without(draft.kept, [action.key]) };
    case "recipeLoaded":
      return draftFromRecipe(action.recipe, draft);
    case "edited": {
      const earlier = !edits || areSetAside(edits, action.basis) ? [] : edits.list;
      return { ...draft, edits: { list: [...earlier, action.edit], basis: action.basis } };
    }
    case "editUndone": {
      const list = withoutEdit(edits?.list ?? [], action.index);
      return { ...draft, edits: list.length > 0 ? { ...edits, list } : undefined };
    }
    case "editsKept":
      return { ...draft, edits: edits && { ...edits, basis: basisOfDraft(draft) } };
    case "editsCleared":
      return { ...draft, edits: undefined };
    case "changeUndone": {
      const { settings, sections, kept } = action.earlier;
      return {
        ...draft,
        settings: {
          ...without(settings, HARMLESS),
          ...only(
            draft.settings,
            HARMLESS.map((name) => ({ name })),
          ),
        },
        sections,
        kept,
      };
    }
    case "jobChanged":
      return { ...draft, job: action.job };
    case "cleared":
      // New ids, so that nothing on screen carries over from an old section to the new one.
      return { ...newBook(action.seed), sections: [newSection(nextId, STARTING_KIND)], nextId: nextId + 1 };
  }
}

/** Whether the draft holds nothing that anyone would miss. */
export function isBlank({ settings, sections, pages, kept, edits }: BookDraft): boolean {
  const isUntouched = ({ options, topics, subject, words }: SectionDraft) =>
    isEmpty({ ...options, subject }) && topics.length === 0 && words.text === "" && words.lists.length === 0;
  return (
    isEmpty({ ...settings, ...kept, pages, edits, seed: undefined }) &&
    sections.length < 2 &&
    sections.every(isUntouched)
  );
}

const isEmpty = (value: object) => Object.keys(compact(value)).length === 0;

function updateById<T extends { id: number }>(items: T[], id: number, update: (item: T) => T): T[] {
  return items.map((item) => (item.id === id ? update(item) : item));
}

function moveById<T extends { id: number }>(items: T[], id: number, step: -1 | 1): T[] {
  const index = items.findIndex((item) => item.id === id);
  return moveBy(items, index, step);
}

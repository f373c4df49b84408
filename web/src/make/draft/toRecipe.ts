/** From a draft to the recipe that the server takes. */
import type { Recipe } from "../../api/types";
import { hasWords } from "../../kinds/registry";
import { withEdits } from "./basis";
import { asksForClues, canWriteClues, getsClues } from "./clues";
import { fileName, missingFiles } from "./files";
import { ownInputOf } from "./ownInput";
import type { BookDraft, SectionDraft, Settings } from "./schema";
import { hasOwnTopic, isOnePicked, listsInUse, subjectOf } from "./section";
import { withKeysInUse } from "./usedKeys";
import { compact, trimmed, without } from "./values";
import { isWordlessSection, ONLY_WITH_WORDS } from "./wordless";
import { lacksClue, recipeList } from "./words";

export const recipeOf = (draft: BookDraft) => withEdits(uneditedRecipeOf(draft), draft.edits);

/** The server checks every key, so those that are kept from a loaded recipe go back unchecked. */
export function uneditedRecipeOf(draft: Pick<BookDraft, "settings" | "sections" | "pages" | "kept">): Recipe {
  const { settings, sections, pages, kept } = withKeysInUse(draft);
  const page = pages
    .filter(({ title = "", text, picture = "" }) => (title + text + picture).trim() !== "")
    .map(({ title, text, back, picture }) => ({ ...compact({ title, back, picture: picture?.trim() }), text }));
  // An empty footer is a choice: it takes the usual one away.
  return {
    ...kept,
    ...compact({ ...trimmed(settings), seed: settings.seed ?? 0, page }, ["footer"]),
    section: sections.map((section) => sectionOf(section, settings)),
  } as Recipe;
}

function sectionOf(section: SectionDraft, settings: Settings): object {
  const { kind, kept } = section;
  const isWorksheet = settings.worksheet ?? false;
  const options = trimmed(without(section.options, canWriteClues(section, settings) ? [] : ["write_clues"]));
  if (isWordlessSection(section, isWorksheet)) return { kind, ...kept, ...compact(without(options, ONLY_WITH_WORDS)) };
  if (ownInputOf(section)?.fixesCount) return { kind, ...kept, ...compact(without(options, ["count"])) };
  // The server is sent only the list, and so cannot tell that it was picked.
  const count = options.count ?? (!isWorksheet && isOnePicked(section) ? 1 : undefined);
  return { kind, ...kept, ...compact({ ...options, count }), ...(hasWords(kind) ? wordsOf(section, isWorksheet) : {}) };
}

function wordsOf(section: SectionDraft, isWorksheet: boolean): Record<string, unknown> {
  const { source, topics, words, wantedFile } = section;
  if (source === "topics") return compact({ [hasOwnTopic(section) ? "topic" : "theme"]: topics.join(",") });
  if (source === "subject") return compact({ subject: subjectOf(section) });
  if (wantedFile) return { [wantedFile.key]: wantedFile.path, ...words.choices };
  const lists = listsInUse(section, isWorksheet).map(recipeList);
  const [first] = lists;
  return first && lists.length === 1 && Object.keys(first).length === 1 ? first : compact({ lists });
}

/** What the user must do before there is a book to show. */
export function bookObstacles(draft: BookDraft): string[] {
  if (draft.sections.length === 0) return ["Add a section of puzzles."];
  const ofSections = draft.sections.flatMap((section, index) => {
    const obstacle = hasWords(section.kind) ? wordsObstacle(section, draft.settings) : undefined;
    return obstacle ? [`Section ${index + 1} ${obstacle}.`] : [];
  });
  const ofFiles = missingFiles(draft).map(({ path }) => `The file “${fileName(path, draft.uploads)}” is needed.`);
  return [...ofSections, ...ofFiles];
}

function wordsObstacle(section: SectionDraft, settings: Settings): string | undefined {
  const { source, topics, words, wantedFile, kept } = section;
  const isWorksheet = settings.worksheet ?? false;
  if (isWordlessSection(section, isWorksheet)) return undefined;
  if (source === "topics") return topics.length === 0 && !("topic" in kept) ? "needs a topic" : undefined;
  if (source === "subject") return subjectOf(section) === "" ? "needs a subject" : undefined;
  if (wantedFile) return `needs the file “${fileName(wantedFile.path)}”`;
  if (words.isStale) return "has words that are not read yet";
  const lists = listsInUse(section, isWorksheet);
  if (lists.length === 0) return "needs words: paste them, choose a file or pick a topic";
  const unclued =
    asksForClues(section, settings) && !getsClues(section, settings)
      ? lists.flatMap((list) => list.words.filter(lacksClue))
      : [];
  const more = unclued.length > 1 ? ` and ${unclued.length - 1} more` : "";
  return unclued[0] && `needs a clue for “${unclued[0].word}”${more}`;
}

export function lacksCover({ worksheet, title = "", cover_art }: Settings): boolean {
  return !worksheet && title.trim() === "" && cover_art === undefined;
}

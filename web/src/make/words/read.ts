import { asApiError, readList } from "../../api/client";
import type { Reading, ReadingQuery } from "../../api/types";
import type { Choices, WordList } from "../draft/schema";
import { compact } from "../draft/values";
import { checkSize } from "../form/sizeLimit";

const PASTED = "Your list";

/** Has the server read pasted text or a file. */
export async function readWords(source: File | string, choices: Choices, clues: boolean, signal: AbortSignal) {
  if (source instanceof File) checkSize(source);
  const name = source instanceof File ? source.name : PASTED;
  const query = { ...choices, name } as ReadingQuery;
  const { lists, diagnostics } = await readList(source, { ...query, clues }, signal).catch((error: unknown) => {
    // Missing clues can be typed in afterwards, so they are no reason to turn the whole list away.
    if (asApiError(error).diagnostic?.code === "missing-clue") return readList(source, query, signal);
    throw error;
  });
  return { lists: lists.map(listOf), diagnostics };
}

function listOf({ title, fact, chapter, message, source, words }: Reading["lists"][number]): WordList {
  return {
    ...compact({
      title: title ?? undefined,
      fact: fact ?? undefined,
      chapter: chapter ?? undefined,
      message: message ?? undefined,
      source: source ?? undefined,
    }),
    words: words.map(({ display, clue, clue_source, direction }) => ({
      word: display,
      ...compact({ clue: clue ?? undefined, clue_source: clue_source ?? undefined, direction: direction ?? undefined }),
    })),
  };
}

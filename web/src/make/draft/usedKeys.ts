/** Which keys a book has a use for. The draft remembers the others, but the form hides them and a recipe omits them. */
import type { Key } from "../../api/types";
import { ANY_SECTION_KEYS, BOOK_KEYS, keyNamed, keysExcept, kindsUsing, optionKeys, sectionKeys } from "../keys";
import type { BookDraft, SectionDraft } from "./schema";
import { compact, only, without } from "./values";

/** A class set is not bound or sold, so its form has no cover either. */
const isOnlyForBooks = ({ name, group }: Key) =>
  group === "cover" || ["paper", "binding", "allow_repeats"].includes(name);

export function usedBookKeys({ settings, sections }: Pick<BookDraft, "settings" | "sections">): Key[] {
  const set = compact(settings);
  return BOOK_KEYS.filter((key) => {
    const users = kindsUsing(key);
    return (
      (users.length === 0 || sections.some(({ kind }) => users.includes(kind))) &&
      (key.needs.length === 0 || key.needs.some((need) => need in set)) &&
      !(settings.worksheet && isOnlyForBooks(key)) &&
      !(key.name === "keys_per_page" && settings.keys === "after") &&
      !(key.name === "interleave" && sections.length < 2)
    );
  });
}

const namesOf = (keys: Key[]) => keys.map(({ name }) => name);

/** The section with only the keys that its kind takes. One that no kind takes stays, for the server to judge. */
export function sectionInUse(section: SectionDraft): SectionDraft {
  const { kind, options, kept } = section;
  const ofOtherKinds = ANY_SECTION_KEYS.filter(({ name }) => !keyNamed(sectionKeys(kind), name));
  return { ...section, options: only(options, optionKeys(kind)), kept: without(kept, namesOf(ofOtherKinds)) };
}

/** The draft with only the keys that are of use. */
export function withKeysInUse<T extends Pick<BookDraft, "settings" | "sections" | "kept">>(draft: T): T {
  const used = usedBookKeys(draft);
  return {
    ...draft,
    settings: only(draft.settings, used),
    kept: without(draft.kept, namesOf(keysExcept(BOOK_KEYS, namesOf(used)))),
    sections: draft.sections.map(sectionInUse),
  };
}

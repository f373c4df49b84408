import { use } from "react";
import type { Kind } from "../../api/types";
import { Button, classes, Icon } from "../../ui";
import layout from "../../ui/layout.module.css";
import { counted } from "../../ui/text";
import type { Words } from "../draft/schema";
import { lacksClue, type WordsAction } from "../draft/words";
import { AsksForClues, WritesClues } from "./ClueWriting";
import { detailOf } from "./detail";
import { ListPicker, type ListUse } from "./ListPicker";
import { tally } from "./tally";
import styles from "./words.module.css";

const MOST_SHOWN = { words: 40, clues: 8 };

interface WordsPreviewProps {
  kind: Kind;
  words: Words;
  purpose: ListUse;
  isBeingRead: boolean;
  dispatch: (action: WordsAction) => void;
  onEdit: () => void;
}

/** What the server made of the text or the file. */
export function WordsPreview({ kind, words, purpose, isBeingRead, dispatch, onEdit }: WordsPreviewProps) {
  const asksForClues = use(AsksForClues);
  const writesClues = use(WritesClues);
  const list = words.lists[words.shown];
  if (!list) return null;
  const detail = detailOf(kind, asksForClues);
  const showsClues = detail === "clue" && (asksForClues || writesClues || list.words.some(({ clue }) => clue));
  const shown = list.words.slice(0, showsClues ? MOST_SHOWN.clues : MOST_SHOWN.words);
  const unshown = list.words.length - shown.length;
  const unclued =
    asksForClues && !writesClues
      ? (purpose === "book" ? words.lists : [list]).flatMap((each) => each.words.filter(lacksClue))
      : [];
  const noClue = writesClues ? (
    <span>To be written</span>
  ) : (
    asksForClues && <span className={styles.lacking}>No clue yet</span>
  );

  return (
    <div role="group" aria-label="What was understood" className={classes(layout.tight, styles.understood)}>
      <div className={layout.spread}>
        <p role="status" className={styles.tally}>
          <Icon name="check" />
          {tally(words.lists)}
        </p>
        <Button size="small" icon="pencil" disabled={isBeingRead} onClick={onEdit}>
          {detail ? `Edit words and ${detail}s` : "Edit words"}
        </Button>
      </div>
      <ListPicker words={words} purpose={purpose} onShow={(index) => dispatch({ type: "listShown", index })} />
      {words.lists.length === 1 && list.title && <p className={styles.listTitle}>{list.title}</p>}
      {list.fact && <p className={layout.hint}>{list.fact}</p>}
      <ul className={showsClues ? styles.clues : styles.chips}>
        {shown.map(({ word, clue }, index) => (
          <li key={index} dir="auto">
            {showsClues ? <b>{word}</b> : word}
            {showsClues && (clue ? <span>{clue}</span> : noClue)}
          </li>
        ))}
      </ul>
      {unshown > 0 && <p className={layout.hint}>And {counted(unshown, "more word")}.</p>}
      {unclued.length > 0 && (
        <p className={classes(layout.hint, styles.lacking)}>
          {counted(unclued.length, "word needs", "words need")} a clue. Edit the words to add what is missing.
        </p>
      )}
    </div>
  );
}

import styles from "./ClueText.module.css";

const ONLY_EMOJI = /^(?:\p{Extended_Pictographic}|\p{Emoji_Modifier}|\u200D|\uFE0F){1,12}$/u;

/** A clue. One that is a picture is too small to make out at the size of text. */
export function ClueText({ clue }: { clue: string | null | undefined }) {
  return clue && ONLY_EMOJI.test(clue) ? <span className={styles.picture}>{clue}</span> : clue;
}

import type { Key } from "../../api/types";
import { helpOf, KeyFields, type Wording } from "../form/KeyFields";
import { LOOK_WORDING } from "../form/look";
import { keysExcept, keysNamed } from "../keys";
import type { SettingsProps } from "./props";

/** The keys that the form puts in a place of its own choosing. Any other appears in the panel for its group. */
const PLACED = [
  "title",
  "subtitle",
  "author",
  "worksheet",
  "trim",
  "style",
  "footer",
  "cover_colour",
  "seed",
  "final",
  "allow_repeats",
];

/** A key's hint is its help in kinds.json, except where its label says all, or the help is put for the command line. */
const NO_HINT = [
  "title",
  "subtitle",
  "author",
  "paper",
  "binding",
  "keys",
  "title_page",
  "copyright_page",
  "contents",
  "cover_title",
  "blurb",
];
const WORDING: Record<string, Wording | undefined> = {
  ...LOOK_WORDING,
  case: { placeholder: "Capitals in grids only" },
  pictures: { ...LOOK_WORDING.pictures, placeholder: "None" },
  interleave: { hint: "A page of each in turn, for a variety book." },
  cover_style: { placeholder: "To suit the style" },
  large_print: { hint: "For readers with low vision." },
  blank_backs: { hint: "No ink shows through a puzzle." },
  font: { hint: "A TTF, OTF or TTC file. Add its bold face too, or a font for another alphabet." },
  footer: { hint: "Type {page} for the page number.", placeholder: "The usual one" },
  isbn: { hint: "Adds the copyright page by itself." },
  effort: { hint: "How long each search may work." },
  avoid: { hint: "Their saved puzzles. None of those comes again, and unused words are drawn first." },
  block_file: { hint: "Its words are blocked too." },
  seed: { hint: "The same seed and the same words make the same puzzles.", placeholder: "0" },
  final: {
    hint: "Takes the proof’s note out of the footer. The book is then made only if every word fits and every rule is kept.",
  },
};

const wordingOf = (key: Key): Wording => WORDING[key.name] ?? (NO_HINT.includes(key.name) ? {} : { hint: helpOf(key) });

interface BookFieldsProps extends SettingsProps {
  /** The keys with these names, or else all of this group that have no other place. */
  names?: string[];
  group?: Key["group"];
  className?: string;
  switchesFirst?: boolean;
}

export function BookFields({ keys, settings, names, group, ...rest }: BookFieldsProps) {
  const wanted = names ? keysNamed(keys, names) : keysExcept(keys, PLACED).filter((key) => key.group === group);
  return <KeyFields keys={wanted} values={settings} wordingOf={wordingOf} {...rest} />;
}

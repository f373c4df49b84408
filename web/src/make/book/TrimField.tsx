import { use, useState } from "react";
import { labelOf } from "../../diagnostics/wording";
import layout from "../../ui/layout.module.css";
import { asSentence, capitalised } from "../../ui/text";
import { CatalogueContext } from "../catalogue";
import { SelectField, TextField, type Choice } from "../form/fields";
import { keyNamed } from "../keys";
import type { SettingsProps } from "./props";

const OWN = "own";
const HARDCOVER_TRIMS = ["5.5x8.5", "6x9", "6.14x9.21", "7x10", "8.25x11"];

export const trimName = (trim: string) =>
  /^\d/.test(trim) ? trim.replace("x", " × ").replace(/\d$/, "$& in") : capitalised(trim);

/** One of the server's page sizes, or any other. */
export function TrimField({ settings, keys, onChange }: SettingsProps) {
  const { trims } = use(CatalogueContext);
  const { trim } = settings;
  const isHardcover = settings.binding === "hardcover" && !settings.worksheet;
  // So that the field stays while it is empty, or passes through a listed size.
  const [isTyping, setTyping] = useState(false);
  const isListed = trim === undefined || trims.length === 0 || trims.some(({ name }) => name === trim);
  const isOwn = !isHardcover && (isTyping || !isListed);
  const offered = trims.filter(({ name }) => !isHardcover || HARDCOVER_TRIMS.includes(name));
  const choices: Choice[] = [["", "The usual one"], ...offered.map(({ name }): Choice => [name, trimName(name)])];
  const usual = keyNamed(keys, "trim")?.default_note;
  const note = trim === undefined && !isOwn && usual ? asSentence(usual) : undefined;

  return (
    <div className={layout.fields}>
      <SelectField
        label={labelOf("trim")}
        hint={isHardcover ? "A hardcover comes in five sizes only." : note}
        choices={isHardcover ? choices : [...choices, [OWN, "Another size…"]]}
        value={isOwn ? OWN : trim}
        onChange={(trim) => {
          setTyping(trim === OWN);
          if (trim !== OWN) onChange({ trim });
        }}
      />
      {isOwn && (
        <TextField
          label="Width and height"
          hint="In inches, from 4x6 to 8.5x11.69, or as 170x240mm."
          placeholder="6.5x9.5"
          value={trim}
          onChange={(trim) => {
            setTyping(true);
            onChange({ trim });
          }}
        />
      )}
    </div>
  );
}

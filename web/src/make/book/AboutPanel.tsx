import { classes, Segmented } from "../../ui";
import layout from "../../ui/layout.module.css";
import { BookFields } from "./BookFields";
import type { SettingsProps } from "./props";

const PURPOSES = [
  { value: "book", label: "Book" },
  { value: "class", label: "Class set" },
];

export function AboutPanel(props: SettingsProps) {
  const { settings, onChange } = props;
  return (
    <div className={classes(layout.card, layout.stack)}>
      <Segmented
        label="What it is for"
        hideLabel
        hint={
          settings.worksheet
            ? "Sheets with name and date lines. Every pupil gets the same words, in a different grid as far as they allow."
            : "Puzzles, answer keys and a cover, checked against Amazon KDP’s rules."
        }
        options={PURPOSES}
        value={settings.worksheet ? "class" : "book"}
        onChange={(purpose) => onChange({ worksheet: purpose === "class" })}
      />
      <BookFields {...props} names={["title"]} />
      <BookFields {...props} names={["subtitle", "author"]} />
    </div>
  );
}

import { labelOf } from "../../diagnostics/wording";
import { Checkbox } from "../../ui";
import layout from "../../ui/layout.module.css";
import { Disclosure, Panel } from "../form/Disclosure";
import { KeyFields } from "../form/KeyFields";
import { keyNamed, keysExcept, keysNamed } from "../keys";
import { BookFields } from "./BookFields";
import type { SettingsProps } from "./props";
import { TrimField, trimName } from "./TrimField";

const STYLES: Record<string, string> = {
  house: "Sans-serif type and a plain, rounded frame.",
  classic: "Serif type, a rule under each title, and ruled grids.",
  playful: "Larger type, shaded titles, and bold letters in a heavy frame.",
  modern: "Geometric type, open grids, and lists on a shaded panel.",
  elegant: "A display serif with an ornament, and a double frame.",
  magazine: "Titles on a black bar, and lists above their grids.",
  senior: "A typeface made for low vision, striped rows and boxes to tick.",
  "early-reader": "Letters as children write them, and instructions for a child.",
};

const OF_WORDS = ["case", "show", "sort_words"];
const OF_PICTURES = ["pictures", "illustration", "border"];

export function PagesPanel(props: SettingsProps) {
  const { settings, keys, onChange } = props;
  const styleKey = keyNamed(keys, "style");
  const styles = styleKey?.takes.type === "choice" ? styleKey.takes.choices : [];
  const { trim, footer, style = String(styleKey?.default) } = settings;
  const summary = [
    trim && trimName(trim),
    styles.find(({ value }) => value === style)?.label,
    settings.large_print && labelOf("large_print"),
  ];

  return (
    <Panel title="Pages" summary={summary.filter(Boolean).join(" · ")}>
      <TrimField {...props} />
      <KeyFields
        keys={keysNamed(keys, ["style"])}
        values={settings}
        wordingOf={() => ({ hint: STYLES[style] })}
        onChange={onChange}
      />
      <BookFields {...props} keys={keysExcept(keys, [...OF_WORDS, ...OF_PICTURES])} group="printing" />
      <div className={layout.tight}>
        {footer !== "" && <BookFields {...props} names={["footer"]} />}
        <Checkbox
          label="No footer"
          checked={footer === ""}
          onChange={(isOff) => onChange({ footer: isOff ? "" : undefined })}
        />
      </div>
      {keysNamed(keys, OF_WORDS).length > 0 && (
        <Disclosure title="Letters and word lists">
          <BookFields {...props} names={OF_WORDS} />
        </Disclosure>
      )}
      <Disclosure title="Pictures and borders">
        <BookFields {...props} names={OF_PICTURES} />
      </Disclosure>
    </Panel>
  );
}

/** A field for any key of a recipe, from what kinds.json says of it. */
import type { ReactNode } from "react";
import type { Choice as KeyChoice, Key } from "../../api/types";
import { Checkbox } from "../../ui";
import layout from "../../ui/layout.module.css";
import { asSentence } from "../../ui/text";
import type { Values } from "../draft/schema";
import type { Value } from "../keys";
import { NumberField, SelectField, TextField, type Choice } from "./fields";
import { PicturesField } from "./PicturesField";
import { ShapeField } from "./ShapeField";
import { UploadField } from "./UploadField";

/** Text that may be longer than this gets several lines. */
const ONE_LINE_CHARS = 500;

/** What a form says of a key, beyond kinds.json. */
export interface Wording {
  label?: string;
  hint?: string;
  /** What an empty field means. A list of choices then has it as its first. */
  placeholder?: string;
  /** Whether a ramp may share its puzzles out among several steps. */
  offersRamps?: boolean;
  /** Whether its texts may hold commas, and so are typed one a line. */
  takesLines?: boolean;
}

/** A key's help as a hint, unless it only repeats the label. */
export const helpOf = ({ help, label }: Key) => (help === label ? undefined : asSentence(help));

interface KeyFieldProps extends Wording {
  of: Key;
  values: Values;
  onChange: (change: Values) => void;
}

export function KeyField({
  of: key,
  values,
  onChange,
  label = key.label,
  hint,
  placeholder,
  offersRamps,
  takesLines,
}: KeyFieldProps): ReactNode {
  const { name, takes, default: usual } = key;
  const value = values[name];
  const set = (changed: Value | undefined) => onChange({ [name]: changed });
  const text = typeof value === "string" ? value : undefined;
  const texts = Array.isArray(value) ? value : undefined;
  const typed = { label, hint, placeholder: placeholder ?? usual?.toString(), onChange: set };
  const select = (choices: Choice[], chosen: string | undefined, choose: (chosen: string | undefined) => void) => {
    const blank = placeholder ?? (usual === null ? "Automatic" : undefined);
    return (
      <SelectField
        label={label}
        hint={hint}
        choices={blank ? [["", blank], ...choices] : choices}
        value={chosen ?? (blank ? undefined : String(usual))}
        onChange={choose}
      />
    );
  };

  switch (takes.type) {
    case "switch":
      return <Checkbox label={label} hint={hint} checked={value === true} onChange={set} />;
    case "number":
    case "side":
      return (
        <NumberField {...typed} min={takes.min} max={takes.max} value={typeof value === "number" ? value : undefined} />
      );
    case "choice":
      return select(takes.choices.map(asChoice), value?.toString(), (chosen) =>
        set(takes.choices.find((choice) => String(choice.value) === chosen)?.value),
      );
    case "ramp":
      return select(
        [...takes.choices.map(asChoice), ...(offersRamps ? rampsOf(takes.choices) : [])],
        texts?.join(", ") || undefined,
        (chosen) => set(chosen?.split(", ")),
      );
    case "text":
      return <TextField {...typed} maxLength={takes.max_chars} rows={isLong(key) ? 4 : undefined} value={text} />;
    case "name":
      return <TextField {...typed} value={text} />;
    case "texts": {
      const [between, rows] = takesLines ? ["\n", 4] : [",", undefined];
      return (
        <TextField {...typed} rows={rows} value={texts?.join(between)} onChange={(all) => set(all?.split(between))} />
      );
    }
    case "file":
      return (
        <UploadField
          name={name}
          label={label}
          hint={hint}
          paths={text ? [text] : []}
          onChange={(paths) => set(paths.at(-1))}
        />
      );
    case "files":
      return <UploadField name={name} label={label} hint={hint} paths={texts} onChange={set} />;
    case "mask":
      return <ShapeField label={label} value={text} onChange={set} />;
    case "pictures":
      return <PicturesField {...typed} value={texts} />;
    // Only edits take numbers, and those are made in the preview.
    case "numbers":
    case "data":
      return null;
  }
}

const asChoice = ({ value, label }: KeyChoice): Choice => [String(value), label];

/** From the first step up to each later one. */
function rampsOf(steps: KeyChoice[]): Choice[] {
  return steps.slice(1).map((last, index) => [
    steps
      .slice(0, index + 2)
      .map(({ value }) => value)
      .join(", "),
    `${steps[0]?.label ?? ""} to ${last.label.toLowerCase()}`,
  ]);
}

const isLong = ({ takes }: Key) => takes.type === "text" && takes.max_chars > ONE_LINE_CHARS;
const isSwitch = ({ takes }: Key) => takes.type === "switch";
const isWide = (key: Key) => isLong(key) || ["texts", "file", "files", "pictures"].includes(key.takes.type);

interface KeyFieldsProps extends Pick<KeyFieldProps, "values" | "onChange"> {
  keys: Key[];
  wordingOf?: (key: Key) => Wording;
  /** The grid for the short fields. */
  className?: string;
  switchesFirst?: boolean;
  /** Short fields of the form's own, which come first. */
  children?: ReactNode;
}

/** The short fields side by side, then the switches, then those that need the whole width. */
export function KeyFields({
  keys,
  wordingOf,
  className = layout.fields,
  switchesFirst,
  children,
  ...bound
}: KeyFieldsProps) {
  const fields = (isWanted: (key: Key) => boolean) =>
    keys.filter(isWanted).map((key) => <KeyField key={key.name} of={key} {...bound} {...wordingOf?.(key)} />);
  const [short, switches] = [fields((key) => !isSwitch(key) && !isWide(key)), fields(isSwitch)];
  const checks = switches.length > 0 && <div className={layout.checks}>{switches}</div>;
  return (
    <>
      {switchesFirst && checks}
      {(children ?? short.length > 0) && (
        <div className={className}>
          {children}
          {short}
        </div>
      )}
      {!switchesFirst && checks}
      {fields(isWide)}
    </>
  );
}

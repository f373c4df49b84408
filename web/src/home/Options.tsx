import type { Kind, Literal } from "../api/types";
import type { Picked } from "../kinds/definition";
import { Segmented } from "../ui";
import { optionsOf } from "./choices";
import type { Screen } from "./useScreen";

const FOR_YOU = { value: "for-you", label: "For you" };

interface OptionsProps {
  kind: Kind;
  picked: Picked;
  screen: Screen;
  /** Undefined where "For you" is not on offer. */
  isForYou: boolean | undefined;
  onPick: (change: Picked, isForYou: boolean) => void;
}

/** What there is to choose for a kind, apart from topics. "For you" is a difficulty that leaves all to the server. */
export function Options({ kind, picked, screen, isForYou, onPick }: OptionsProps) {
  return optionsOf(kind).map(({ name, label, choices: all, allows, hint }) => {
    const choices = all.map((choice) => ({ ...choice, disabled: allows?.(choice.value, picked) === false }));
    const isDifficulty = name === "difficulty";
    const forYou = isDifficulty
      ? { value: FOR_YOU.value, hint: "Follows your play, and aims at three in four solved without hints." }
      : // The others stay in place, so that nothing moves under the pointer.
        { value: undefined, disabled: true, hint: hint && "Chosen to suit you." };
    return (
      <Segmented<Literal>
        key={name}
        label={label}
        options={isDifficulty && isForYou !== undefined ? [...choices, FOR_YOU] : choices}
        value={picked[name]}
        hint={typeof hint === "function" ? hint(picked, screen) : hint?.[String(picked[name])]}
        onChange={(value) => (value === FOR_YOU.value ? onPick({}, true) : onPick({ [name]: value }, false))}
        {...(isForYou && forYou)}
      />
    );
  });
}

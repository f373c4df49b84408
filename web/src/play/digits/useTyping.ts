import { useEffect, useState, type KeyboardEvent } from "react";
import { ONE, typed } from "./input";
import type { Action } from "./rules";

const SECOND_DIGIT_MS = 900;

/** A board's keys. A 1 that is held back goes in after a pause, or before anything is pressed. */
export function useTyping(highest: number, act: (action: Action) => void) {
  const [holdsOne, setHoldsOne] = useState(false);
  useEffect(() => {
    if (!holdsOne) return undefined;
    const stop = () => {
      clearTimeout(timer);
      removeEventListener("pointerdown", enter);
    };
    const enter = () => {
      stop();
      setHoldsOne(false);
      act(ONE);
    };
    const timer = setTimeout(enter, SECOND_DIGIT_MS);
    addEventListener("pointerdown", enter);
    return stop;
  }, [holdsOne, act]);

  const onKeyDown = (event: KeyboardEvent) => {
    const next = typed(event, highest, holdsOne);
    if (event.key !== "Tab" && (next.holdsOne || next.actions.length > 0)) event.preventDefault();
    setHoldsOne(next.holdsOne);
    for (const action of next.actions) act(action);
  };
  return { holdsOne, onKeyDown };
}

import { Button } from "../../ui";
import { PathIcon } from "../../ui/Icon";
import { keepFocus } from "../frame/keepFocus";
import { CROSSED, MARKED, type Mark } from "./field";
import { CROSS, type Look } from "./look";
import styles from "./MarksFrame.module.css";

/** Chooses what a tap or a click puts down. */
export function Pens({ look, pen, onPick }: { look: Look; pen: Mark; onPick: (pen: Mark) => void }) {
  const button = (mark: Mark, { label, path }: Look["pen"]) => (
    <Button aria-pressed={pen === mark} onMouseDown={keepFocus} onClick={() => onPick(mark)}>
      <PathIcon path={path} size={22} />
      {label}
    </Button>
  );
  return (
    <div className={styles.pens} role="group" aria-label="What a tap puts down">
      {button(MARKED, look.pen)}
      {button(CROSSED, { label: "Cross", path: CROSS })}
    </div>
  );
}

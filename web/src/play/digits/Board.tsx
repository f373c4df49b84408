import { useId, type CSSProperties } from "react";
import { counted } from "../../ui/text";
import type { Game } from "../frame/useGame";
import { describePlace } from "../grid/places";
import { Viewport } from "../viewport/Viewport";
import styles from "./Board.module.css";
import { cagesAt, labelOf, nameOfCage } from "./cages";
import { everyDigit } from "./candidates";
import { Clue } from "./Clue";
import { conflictsIn } from "./conflicts";
import { Lines } from "./Lines";
import { hasMark, type Action, type View, type Work } from "./rules";
import { placeOf, type Sheet } from "./sheet";
import { useTyping } from "./useTyping";

/** A larger board can be zoomed. */
const LARGEST_PLAIN = 10;
const SIZES = { smallest: 19, easy: 38, largest: 64 };
/** Two clues in a cell need more room than one number. */
const RUN_SIZES = { ...SIZES, smallest: 23, easy: 32 };

interface BoardProps {
  name: string;
  sheet: Sheet;
  game: Game<Work, View, Action>;
}

/** What the chosen step rules out or, with none chosen, all that is ruled out where the hint points. */
function ruledOutBy({ hint }: View) {
  const step = hint?.step === undefined ? undefined : hint.steps[hint.step];
  if (step) return step.ruled_out;
  const all = hint?.steps.flatMap(({ ruled_out }) => ruled_out) ?? [];
  return all.filter(([cell]) => cell === hint?.cell || hint?.pattern.includes(cell));
}

export function Board({ name, sheet, game: { work, view, act } }: BoardProps) {
  const id = useId();
  const { size, highest, cageStyle } = sheet;
  const { holdsOne, onKeyDown } = useTyping(highest, act);
  const hasLabels = cageStyle === "dashed" || cageStyle === "walled";
  // Under a cage's label there is room for two rows of pencil marks.
  const markCols = Math.ceil(hasLabels ? highest / 2 : Math.sqrt(highest));
  const conflicts = conflictsIn(sheet, work.digits);
  const chosen = work.digits[view.cursor] ?? 0;
  const { hint } = view;
  const pattern = (hint?.step === undefined ? hint : hint.steps[hint.step])?.pattern;
  const ruledOut = ruledOutBy(view);

  const cellAt = (cell: number) => {
    if (sheet.solution[cell] === 0) return <Clue key={cell} sheet={sheet} cell={cell} cursor={view.cursor} />;
    const digit = work.digits[cell] ?? 0;
    const marks = everyDigit(highest).filter((mark) => hasMark(work.marks[cell] ?? 0, mark));
    const struck = ruledOut.filter(([at]) => at === cell).map(([, gone]) => gone);
    const origin = sheet.givens[cell] ? "given" : work.revealed.includes(cell) ? "revealed" : undefined;
    const isHinted = pattern?.includes(cell);
    const isTyping = holdsOne && cell === view.cursor && !origin && !view.isPencil;
    const cages = cagesAt(sheet, cell);
    const headed = hasLabels ? cages.find(({ cells }) => cells[0] === cell) : undefined;
    const isDiagonal = sheet.houses.some((house) => house.name === "diagonal" && house.cells.includes(cell));
    const region = sheet.houses
      .filter((house) => house.name === "region")
      .findIndex(({ cells }) => cells.includes(cell));
    const label = [
      describePlace(placeOf(size, cell)),
      digit || "empty",
      origin,
      isDiagonal && "on a diagonal",
      region >= 0 && `region ${region + 1}`,
      ...cages.map((cage) => `${nameOfCage(sheet, cage)} in ${counted(cage.cells.length, "cell")}`),
      marks.length > 0 && `pencil marks ${marks.join(" ")}`,
      struck.length > 0 && `ruled out ${struck.join(" ")}`,
      conflicts[cell] && "in conflict",
      isHinted && "part of the hint",
    ];
    return (
      // eslint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- The grid holds the focus and takes the keys, for every cell.
      <div
        key={cell}
        id={`${id}-${cell}`}
        className={styles.cell}
        role="gridcell"
        aria-label={label.filter(Boolean).join(", ")}
        aria-selected={cell === view.cursor}
        aria-readonly={origin !== undefined}
        aria-invalid={conflicts[cell]}
        data-origin={origin}
        data-label={headed && labelOf(sheet, headed)}
        data-diagonal={isDiagonal || undefined}
        data-peer={sheet.peers[view.cursor]?.has(cell)}
        data-match={cageStyle !== "run" && digit !== 0 && digit === chosen}
        data-hinted={isHinted}
        onClick={() => act({ type: "pick", cell })}
      >
        {isTyping ? <span>1_</span> : digit > 0 && <span>{digit}</span>}
        {[...new Set([...marks, ...struck])].map((mark) => (
          <small
            key={mark}
            data-match={mark === chosen}
            data-struck={struck.includes(mark)}
            style={{ gridRow: Math.ceil(mark / markCols), gridColumn: ((mark - 1) % markCols) + 1 }}
          >
            {mark}
          </small>
        ))}
      </div>
    );
  };

  const lines = Array.from({ length: size }, (_, line) => line);
  const board = (
    <div
      className={styles.sheet}
      style={{ "--size": size, "--mark-rows": Math.ceil(highest / markCols), "--mark-cols": markCols } as CSSProperties}
      data-cages={cageStyle}
      data-labels={hasLabels}
      data-two-digits={highest > 9}
    >
      <div
        className={styles.grid}
        role="grid"
        aria-label={name}
        aria-activedescendant={`${id}-${view.cursor}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {lines.map((row) => (
          <div key={row} role="row">
            {lines.map((col) => cellAt(row * size + col))}
          </div>
        ))}
      </div>
      <Lines sheet={sheet} />
    </div>
  );
  if (size <= LARGEST_PLAIN) return <div className={styles.plain}>{board}</div>;
  const [row, col] = placeOf(size, view.cursor);
  return (
    <Viewport extent={[size, size]} sizes={cageStyle === "run" ? RUN_SIZES : SIZES} follow={[col + 0.5, row + 0.5]}>
      {board}
    </Viewport>
  );
}

import { useId, type CSSProperties, type KeyboardEvent, type PointerEvent } from "react";
import type { Game } from "../frame/useGame";
import { describePlace, type Place } from "../grid/places";
import type { Point } from "../viewport/scale";
import type { DragHandlers } from "../viewport/useDrag";
import { Viewport } from "../viewport/Viewport";
import styles from "./Board.module.css";
import { Cell } from "./Cell";
import { CROSSED, EMPTY, MARKED, placeOf, withPlainCrosses, type Field } from "./field";
import { actionForKey, type Action } from "./input";
import type { Look } from "./look";
import type { View, Work } from "./rules";

/** Fifteen squares and their clues fit a phone. */
const SIZES = { smallest: 14, easy: 22, largest: 64 };

interface BoardProps {
  field: Field;
  look: Look;
  game: Game<Work, View, Action>;
}

export function Board({ field, look, game: { work, view, outcome, act } }: BoardProps) {
  const id = useId();
  const [{ size }, { marks }, { margins }] = [field, work, look];
  const [left, top] = margins?.room ?? [0, 0];
  const isPlaying = outcome === "playing";
  const hint = isPlaying ? view.hint : undefined;
  const known = withPlainCrosses(field, marks);
  const indices = [...Array(size).keys()];

  const placeAt = ([x, y]: Point): Place => [Math.floor(y - top), Math.floor(x - left)];
  const drag: DragHandlers = {
    press(point, gesture) {
      const [row, col] = placeAt(point);
      if (row in indices && col in indices) act({ type: "press", cell: row * size + col }, gesture);
    },
    move: (_, point, gesture) => act({ type: "drag", to: placeAt(point) }, gesture),
    release: () => act({ type: "release" }),
    cancel: () => act({ type: "cancel" }),
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const action = actionForKey(event);
    if (!action) return;
    event.preventDefault();
    act(action);
  };
  const crossOnRightButton = ({ button, clientX, clientY, currentTarget }: PointerEvent) => {
    if (button !== 2) return;
    const box = currentTarget.getBoundingClientRect();
    const index = (at: number, length: number) => Math.max(0, Math.min(size - 1, Math.floor((at / length) * size)));
    const cell = index(clientY - box.top, box.height) * size + index(clientX - box.left, box.width);
    act({ type: "toggle", mark: CROSSED, cell });
  };

  const cellAt = (cell: number) => {
    const mark = marks[cell] ?? EMPTY;
    const names = { [EMPTY]: "empty", [MARKED]: field.marked, [CROSSED]: "crossed" };
    const wanted = hint?.wanted.get(cell) === mark ? undefined : hint?.wanted.get(cell);
    const isRuledOut = known[cell] !== mark;
    const isClashing = mark === MARKED && field.clashAt?.(marks, cell) !== undefined;
    const isHinted = hint?.pattern.includes(cell) ?? false;
    const parts = [
      describePlace(placeOf(size, cell)),
      isRuledOut ? "ruled out" : names[mark],
      isClashing && "in conflict",
      wanted === undefined ? isHinted && "part of the hint" : `should be ${names[wanted]}`,
    ];
    return (
      <Cell
        key={cell}
        id={`${id}-${cell}`}
        label={`${parts.filter(Boolean).join(", ")}. ${look.detailOf(cell)}`}
        path={look.fillsCells ? undefined : look.pen.path}
        hue={hint ? undefined : look.hueOf?.(cell)}
        isCurrent={cell === view.cursor}
        {...{ mark, wanted, isRuledOut, isClashing, isHinted }}
      />
    );
  };
  // A zoomed grid slides under its margins, where a press must not reach it.
  const margin = { "aria-hidden": true, onPointerDown: (event: PointerEvent) => event.stopPropagation() };

  const [row, col] = placeOf(size, view.cursor);
  return (
    <Viewport
      extent={[left + size, top + size]}
      sizes={SIZES}
      follow={[left + col + 0.5, top + row + 0.5]}
      nearby={[[col + 0.5, row + 0.5]]}
      drag={isPlaying ? drag : undefined}
    >
      <div className={styles.board} style={{ "--size": size, "--left": left, "--top": top } as CSSProperties}>
        {margins && (
          <>
            <div className={styles.corner} {...margin} />
            <div className={styles.top} {...margin}>
              {margins.top}
            </div>
            <div className={styles.left} {...margin}>
              {margins.left}
            </div>
          </>
        )}
        <div
          className={styles.grid}
          role="grid"
          aria-label={look.name}
          aria-activedescendant={`${id}-${view.cursor}`}
          tabIndex={0}
          data-fills={look.fillsCells}
          onKeyDown={onKeyDown}
          onPointerDown={crossOnRightButton}
          onContextMenu={(event) => event.preventDefault()}
        >
          {indices.map((row) => (
            <div key={row} role="row">
              {indices.map((col) => cellAt(row * size + col))}
            </div>
          ))}
        </div>
        <svg className={styles.walls} viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
          <path d={`M0 0H${size}V${size}H0z${look.walls}`} />
        </svg>
      </div>
    </Viewport>
  );
}

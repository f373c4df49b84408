import type { Page } from "@playwright/test";
import { dragFinger, middleOf } from "./pointers";
import { cell, tabToBoard, type Opened } from "./support";

/** Cells to be marked, side by side in a row. */
interface Run {
  row: number;
  col: number;
  length: number;
}

export const runsOf = ({ puzzle }: Opened<"nonogram">): Run[] =>
  puzzle.solution.flatMap((cells, row) =>
    Array.from(cells.join("").matchAll(/1+/g), ({ 0: { length }, index: col }) => ({ row, col, length })),
  );

export const starsOf = ({ puzzle }: Opened<"starbattle">): Run[] =>
  puzzle.solution.map(([row, col]) => ({ row, col, length: 1 }));

export async function markByKeys(page: Page, runs: Run[]): Promise<void> {
  const press = async (key: string, times: number) => {
    for (let left = times; left > 0; left--) await page.keyboard.press(key);
  };
  await tabToBoard(page);
  let [atRow, atCol] = [0, 0];
  for (const { row, col, length } of runs) {
    await press(row > atRow ? "ArrowDown" : "ArrowUp", Math.abs(row - atRow));
    await press(col > atCol ? "ArrowRight" : "ArrowLeft", Math.abs(col - atCol));
    await press("Space", 1);
    await press("Shift+ArrowRight", length - 1);
    [atRow, atCol] = [row, col + length - 1];
  }
}

export async function markByTouch(page: Page, runs: Run[]): Promise<void> {
  for (const { row, col, length } of runs) {
    const [first, last] = [cell(page, row, col), cell(page, row, col + length - 1)];
    if (length === 1) await first.tap();
    else await dragFinger(page, [await middleOf(first), await middleOf(last)]);
  }
}

import type { Page } from "@playwright/test";
import type { Kind } from "../../src/api/types";
import { dragMouse } from "./pointers";
import { BY_KEYBOARD, BY_TOUCH, dragThroughMaze, play } from "./solvers";
import {
  arrived,
  button,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectSolved,
  type Opened,
  PHONE,
  result,
  test,
  USUAL,
} from "./support";

const KINDS = Object.keys(USUAL) as Kind[];

const MAZES = {
  hexagons: { shape: "hex", rows: 11, cols: 11 },
  triangles: { shape: "triangle", rows: 9, cols: 9 },
  rings: { shape: "circle", size: 13 },
  "squares in a heart": { mask: "heart", rows: 15, cols: 15 },
} as const;

/** Each digit takes two slow taps. The usual sizes are solved by keyboard, and frame.spec.ts fits them to a phone. */
const SIZES_FOR_TOUCH: Partial<Record<Kind, string>> = { sudoku: "6 × 6", kakuro: "6", calcudoku: "4" };

/** Makes a puzzle on its front page, with the choices that it opens with, apart from any size. */
async function arrive(page: Page, kind: Kind, size?: string): Promise<Opened> {
  await page.goto(kind === "crossword" ? "/" : `/${kind}`);
  if (size) await page.getByRole("radio", { name: size, exact: true }).check();
  const topic = page.getByRole("button", { name: /^Animals/, pressed: false });
  if ("theme" in USUAL[kind]) await expect(page.getByRole("button", { name: /^Animals/ })).toBeVisible();
  if (await topic.isVisible()) await topic.press("Enter");
  await button(page, "Create Puzzle").press("Enter");
  return arrived(page);
}

test.describe("by keyboard", () => {
  for (const kind of KINDS) {
    test(`a new user solves a ${kind}, and is congratulated`, async ({ page }) => {
      await play(BY_KEYBOARD, page, kind, await arrive(page, kind));
      await expectSolved(page);
      await expect(result(page)).toContainText(/Congratulations\. You finished in \d+:\d\d, with no hints\./);
      await expect(page.getByTestId("confetti")).toBeVisible();
      await expectAccessible(page);
    });
  }
  for (const [name, maze] of Object.entries(MAZES)) {
    test(`a maze of ${name} is solved`, async ({ page, open }) => {
      await BY_KEYBOARD.maze(page, await open({ kind: "maze", ...maze }));
      await expectSolved(page);
    });
  }
  for (const size of [4, 6]) {
    test(`a ${size}×${size} sudoku is solved`, async ({ page, open }) => {
      await BY_KEYBOARD.sudoku(page, await open({ kind: "sudoku", size }));
      await expectSolved(page);
    });
  }
});

test("a maze is solved with the mouse", async ({ page, open }) => {
  await dragThroughMaze(page, await open(USUAL.maze), dragMouse);
  await expectSolved(page);
});

test.describe("by touch at 360 px", () => {
  test.use(PHONE);

  for (const kind of KINDS) {
    test(`a new user solves a ${kind}`, async ({ page }) => {
      const opened = await arrive(page, kind, SIZES_FOR_TOUCH[kind]);
      await expectNoSidewaysScroll(page);
      await play(BY_TOUCH, page, kind, opened);
      await expectSolved(page);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    });
  }
  for (const [name, maze] of Object.entries(MAZES)) {
    test(`a maze of ${name} is solved`, async ({ page, open }) => {
      await BY_TOUCH.maze(page, await open({ kind: "maze", ...maze }));
      await expectSolved(page);
    });
  }
  test("a word search in a shape is solved", async ({ page, open }) => {
    await BY_TOUCH.wordsearch(page, await open({ ...USUAL.wordsearch, mask: "heart", size: 17 }));
    await expectSolved(page);
  });
});

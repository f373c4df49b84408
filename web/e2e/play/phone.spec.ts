import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import type { Kind } from "../../src/api/types";
import { clueBar } from "./crossword";
import { BY_TOUCH, endsOf } from "./solvers";
import {
  boxOf,
  button,
  cell,
  expect,
  expectNoSidewaysScroll,
  expectSolved,
  goToBoard,
  grid,
  type Opened,
  PHONE,
  test,
  USUAL,
} from "./support";

const WHOLLY = { ratio: 0.99 };
const words = (page: Page) => page.getByRole("list", { name: "Words to find" }).getByRole("listitem");

/** Collects what is clicked once the game is over. */
async function watchLateClicks(page: Page): Promise<string[]> {
  const clicked: string[] = [];
  await page.exposeFunction("noteClick", (text: string) => clicked.push(text));
  await page.evaluate(() => {
    const { noteClick } = window as unknown as { noteClick: (text: string) => void };
    const onClick = ({ target }: Event) => {
      if (!document.querySelector("[data-outcome=playing]")) noteClick((target as Element).tagName);
    };
    document.addEventListener("click", onClick, { capture: true });
  });
  return clicked;
}

for (const where of ["in the app", "in an exported file"]) {
  test.describe(where, () => {
    test.use(PHONE);

    async function arriveAt<K extends Kind>(page: Page, opened: Opened<K>): Promise<Opened<K>> {
      if (where === "in the app") {
        await goToBoard(page, `/p/${opened.id}`);
        return opened;
      }
      const file = test.info().outputPath("puzzle.html");
      writeFileSync(file, await (await page.request.get(`/api/puzzles/${opened.id}/puzzle.html`)).body());
      await goToBoard(page, pathToFileURL(file).href);
      return opened;
    }

    test("the tap that finishes a word search presses nothing else", async ({ page, make }) => {
      const { puzzle } = await arriveAt(page, await make({ ...USUAL.wordsearch, words_per_puzzle: 3 }));
      const clicked = await watchLateClicks(page);
      for (const end of puzzle.placements.flatMap(endsOf)) await cell(page, ...end).tap();
      await expectSolved(page);
      await button(page, "Undo").tap();
      await expect.poll(() => clicked).toHaveLength(1);
      await expect(page.locator("[data-outcome=playing]")).toBeVisible();
    });

    test("nor does the key that finishes a crossword", async ({ page, make }) => {
      const opened = await arriveAt(page, await make({ ...USUAL.crossword, words_per_puzzle: 3 }));
      const clicked = await watchLateClicks(page);
      await BY_TOUCH.crossword(page, opened);
      await expectSolved(page);
      expect(clicked).toEqual([]);
    });

    test("a word search opens with all its words and its grid in sight", async ({ page, make }) => {
      await arriveAt(page, await make({ ...USUAL.wordsearch, size: 13, words_per_puzzle: 13 }));
      for (const [width, height] of [
        [360, 640],
        [390, 844],
        [740, 360],
      ] as const) {
        await page.setViewportSize({ width, height });
        await expect(grid(page)).toBeInViewport(WHOLLY);
        await expect(words(page)).toHaveCount(13);
        for (const word of await words(page).all()) await expect(word).toBeInViewport(WHOLLY);
      }
    });

    test("a hard crossword's numbers can be read", async ({ page, make }) => {
      await arriveAt(page, await make({ ...USUAL.crossword, difficulty: "hard", size: 19 }));
      const size = await page
        .locator("[data-number]")
        .first()
        .evaluate((square) => getComputedStyle(square, "::before").fontSize);
      expect(parseFloat(size)).toBeGreaterThanOrEqual(9);
    });

    for (const [width, height] of [
      [568, 320],
      [740, 360],
      [915, 412],
    ] as const) {
      test(`sideways at ${width}×${height}, the keys are in sight beside the board`, async ({ page, make }) => {
        await page.setViewportSize({ width, height });
        const expectBeside = async (name: string) => {
          const [board, keys] = [
            page.locator("[data-zoomed]").or(grid(page)).first(),
            page.getByRole("group", { name }),
          ];
          for (const part of [board, keys]) await expect(part).toBeInViewport(WHOLLY);
          const { x, width: across } = await boxOf(board);
          expect((await boxOf(keys)).x).toBeGreaterThanOrEqual(x + across);
          await expectNoSidewaysScroll(page);
        };
        await arriveAt(page, await make(USUAL.sudoku));
        await expectBeside("Digits");
        await expect(button(page, "Erase")).toBeInViewport(WHOLLY);

        await arriveAt(page, await make(USUAL.crossword));
        await clueBar(page).getByRole("button", { name: /^\d/ }).tap();
        await expectBeside("Keyboard");
        await expect(clueBar(page)).toBeInViewport(WHOLLY);
      });
    }
  });
}

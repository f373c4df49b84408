import type { Page } from "@playwright/test";
import type { Kind } from "../../src/api/types";
import { BY_KEYBOARD, ONE_MOVE, play, steerThroughMaze } from "./solvers";
import {
  boardState,
  button,
  currentLabel,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectSolved,
  grid,
  PHONE,
  result,
  tabToBoard,
  test,
  timer,
  USUAL,
} from "./support";

const SMALL_MAZE = { kind: "maze", rows: 4, cols: 4 } as const;

async function expectBoard(page: Page, state: string): Promise<void> {
  await expect.poll(() => boardState(page)).toBe(state);
}

async function expectAccessibleWithHelp(page: Page, kind: Kind): Promise<void> {
  await button(page, kind === "crossword" ? "Check" : "Hint").click();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

// Each of these runs for every kind, so checks that can share a page do.
for (const kind of Object.keys(USUAL) as Kind[]) {
  test.describe(`a ${kind}`, () => {
    test("undoes, redoes and survives a reload, and asks before Show Solution and Reset", async ({ page, open }) => {
      const opened = await open(USUAL[kind]);
      const fresh = await boardState(page);
      await expect(button(page, "Undo")).toBeDisabled();
      await play(ONE_MOVE, page, kind, opened);
      const begun = await boardState(page);
      expect(begun).not.toBe(fresh);

      await button(page, "Undo").click();
      await expectBoard(page, fresh);
      await button(page, "Redo").click();
      await expectBoard(page, begun);
      await page.keyboard.press("Control+z");
      await expectBoard(page, fresh);
      await page.keyboard.press("Control+Shift+z");
      await expectBoard(page, begun);
      await button(page, "Share").press("Control+z");
      await page.reload();
      await expectBoard(page, begun);

      for (const name of ["Show Solution", "Reset"]) {
        await button(page, name).click();
        await button(page, "Cancel").click();
        await expectBoard(page, begun);
      }

      await button(page, "Show Solution").click();
      await button(page, "Show it").click();
      await expect(result(page).getByRole("heading")).toHaveText("Solution shown");
      await expect(page.getByTestId("confetti")).toHaveCount(0);
      expect(await boardState(page)).not.toBe(begun);
      await expectAccessible(page);
      await page.reload();
      await expect(result(page).getByRole("heading")).toHaveText("Solution shown");

      await button(page, "Reset").click();
      await button(page, "Start again").click();
      await expectBoard(page, fresh);
      await expect(result(page)).toBeEmpty();
    });

    test("is a grid of labelled cells, with one tab stop, and is accessible at a desk", async ({ page, open }) => {
      const opened = await open(USUAL[kind]);
      const labels = await grid(page)
        .getByRole("row")
        .getByRole("gridcell")
        .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
      expect(labels.length).toBeGreaterThan(40);
      expect(labels.filter((label) => !/^Row \d+, column \d+[,.] ./.test(label ?? ""))).toEqual([]);
      await expect(grid(page).locator("[tabindex], button, input")).toHaveCount(0);

      await tabToBoard(page);
      expect(labels).toContain(await currentLabel(page));
      await play(ONE_MOVE, page, kind, opened);
      if (kind === "crossword") await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
      await expect(page.locator("[aria-activedescendant]")).not.toBeFocused();
      await expectAccessibleWithHelp(page, kind);
    });

    test("plays with storage blocked, and starts afresh from damaged storage", async ({ page, context, open }) => {
      await page.addInitScript(() => {
        Object.defineProperty(window, "localStorage", {
          get() {
            throw new DOMException("Access is denied.", "SecurityError");
          },
        });
      });
      const opened = await open(USUAL[kind]);
      const fresh = await boardState(page);
      await play(ONE_MOVE, page, kind, opened);
      expect(await boardState(page)).not.toBe(fresh);

      // Only the first tab's storage is blocked.
      const work = { letters: [7], found: [99], revealed: [], digits: "x", head: -1 };
      for (const damaged of [
        '{"version":1,"wo',
        JSON.stringify({ version: 1, seconds: 1, hints: 0, sawSolution: false, work }),
      ]) {
        const tab = await context.newPage();
        await tab.addInitScript(({ key, damaged }) => localStorage.setItem(key, damaged), {
          key: `puzzleforge:progress:${opened.id}`,
          damaged,
        });
        await tab.goto(`/p/${opened.id}`);
        await expectBoard(tab, fresh);
        await tab.close();
      }
    });

    test.describe(() => {
      test.use(PHONE);
      test("in play is accessible on a phone, in light and dark", async ({ page, open }) => {
        await play(ONE_MOVE, page, kind, await open(USUAL[kind]));
        await expectAccessibleWithHelp(page, kind);
      });
    });
  });
}

/** A headless browser never hides a tab, so the page is told what a real one would tell it. */
async function setHidden(page: Page, hidden: boolean): Promise<void> {
  await page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("the timer pauses with the tab, survives a reload, and stops at the finish", async ({ page, open }) => {
  await page.clock.install();
  const opened = await open(SMALL_MAZE);
  const minutesLater = (minutes: number) => page.clock.fastForward(minutes * 60_000);
  await minutesLater(2);
  await expect(timer(page)).toHaveText(/^2:/);

  await setHidden(page, true);
  await minutesLater(30);
  await setHidden(page, false);
  await minutesLater(1);
  await expect(timer(page)).toHaveText(/^3:/);
  await page.reload();
  await expect(timer(page)).toHaveText(/^3:/);

  await BY_KEYBOARD.maze(page, opened);
  await minutesLater(10);
  await expect(result(page)).toContainText(/finished in 3:/);
  await button(page, "Reset").click();
  await button(page, "Start again").click();
  await expect(timer(page)).toHaveText(/^0:/);
});

test("a finish counts its hints, and is not celebrated again on a reload", async ({ page, open }) => {
  const opened = await open(SMALL_MAZE);
  await button(page, "Hint").click();
  await button(page, "Undo").click();
  await BY_KEYBOARD.maze(page, opened);
  await page.reload();
  await expectSolved(page);
  await expect(result(page)).toContainText("with 1 hint.");
  await expect(page.getByTestId("confetti")).toHaveCount(0);
});

test("with reduced motion, the finish is plain to see and nothing moves", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await BY_KEYBOARD.maze(page, await open(SMALL_MAZE));
  await expectSolved(page);
  await expect(page.getByTestId("confetti")).toBeHidden();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test("the first key goes to the board, once, with no click first", async ({ page, open }) => {
  await open(USUAL.crossword);
  await page.keyboard.type("qz");
  await expect(grid(page)).toHaveText("QZ");

  const maze = await open(SMALL_MAZE);
  await steerThroughMaze(page, maze, maze.puzzle.solution);
  await expectSolved(page);
});

test("keys play again once a dialog is closed", async ({ page, open }) => {
  await open(USUAL.crossword);
  await button(page, "Share").click();
  await page.keyboard.press("x");
  await button(page, "Close").click();
  await page.keyboard.type("qz");
  await expect(grid(page)).toHaveText("QZ");

  const maze = await open(SMALL_MAZE);
  await button(page, "Reset").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await steerThroughMaze(page, maze, maze.puzzle.solution);
  await expectSolved(page);
});

test("a solution that was shown is not solved by copying it after a reset", async ({ page, open }) => {
  const opened = await open(SMALL_MAZE);
  for (const name of ["Show Solution", "Show it", "Reset", "Start again"]) await button(page, name).click();
  await page.reload();
  await BY_KEYBOARD.maze(page, opened);
  await expect(result(page).getByRole("heading")).toHaveText("Solution shown");
});

test("a second tab follows the first, and does not save over it", async ({ page, context, open }) => {
  const opened = await open(USUAL.sudoku);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(grid(other)).toBeVisible();
  await ONE_MOVE.sudoku(page, opened);
  const begun = await boardState(page);
  await expectBoard(other, begun);
  await other.goto("/");
  await page.reload();
  await expectBoard(page, begun);
});

test("New Puzzle leads to the choices for another, and Back to the work so far", async ({ page, open }) => {
  await ONE_MOVE.sudoku(page, await open(USUAL.sudoku));
  const begun = await boardState(page);
  await button(page, "New Puzzle").click();
  await expect(button(page, "Create Puzzle")).toBeVisible();
  await page.goBack();
  await expectBoard(page, begun);
});

test("Print asks for the PDF, not the page", async ({ page, context, open }) => {
  const { id } = await open(USUAL.crossword);
  const reply = context.waitForEvent("response", (response) => response.url().includes(`/${id}/puzzle.pdf`));
  await button(page, "Print").click();
  expect((await reply).headers()["content-type"]).toBe("application/pdf");
});

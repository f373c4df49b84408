import type { Locator, Page } from "@playwright/test";
import type { Aids, Kind, Puzzle, PuzzleRequest, StoredPuzzle } from "../../src/api/types";
import { test as base, expect } from "../support";

export { expect, expectAccessible, expectNoSidewaysScroll, PHONE } from "../support";

export interface Opened<K extends Kind = Kind> {
  id: string;
  puzzle: Extract<Puzzle, { kind: K }>;
  aids: Aids;
}

type Open = <K extends Kind>(request: PuzzleRequest & { kind: K }) => Promise<Opened<K>>;

export const test = base.extend<{ make: Open; open: Open }>({
  /** Makes a puzzle, always the same for a request. */
  make: ({ request, createPuzzle }, use) =>
    use(async <K extends Kind>(wanted: PuzzleRequest & { kind: K }) => {
      const { id, puzzle } = await createPuzzle({ seed: 1, ...wanted });
      const aids = (await (await request.get(`/api/puzzles/${id}/aids`)).json()) as Aids;
      return { id, puzzle, aids } as Opened<K>;
    }),
  /** Makes one, and opens it. */
  open: ({ page, make }, use) =>
    use(async (wanted) => {
      const made = await make(wanted);
      await goToBoard(page, `/p/${made.id}`);
      return made;
    }),
});

export async function goToBoard(page: Page, address: string): Promise<void> {
  await page.goto(address);
  await expect(grid(page)).toBeVisible();
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
}

/** An ordinary puzzle of each kind. */
export const USUAL = {
  crossword: { kind: "crossword", theme: "animals" },
  wordsearch: { kind: "wordsearch", theme: "animals", words_per_puzzle: 8 },
  scramble: { kind: "scramble", theme: "animals", words_per_puzzle: 6 },
  sudoku: { kind: "sudoku" },
  kakuro: { kind: "kakuro" },
  calcudoku: { kind: "calcudoku", size: 7 },
  maze: { kind: "maze", rows: 10, cols: 10 },
  cryptogram: { kind: "cryptogram" },
  nonogram: { kind: "nonogram", size: 10 },
  starbattle: { kind: "starbattle" },
  codeword: { kind: "codeword" },
  fillin: { kind: "fillin", theme: "animals" },
} satisfies { [K in Kind]: PuzzleRequest & { kind: K } };

export const grid = (page: Page) => page.getByRole("grid");
export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const result = (page: Page) => page.getByRole("status", { name: "Result" });
export const lastMove = (page: Page) => page.getByRole("status", { name: "Last move" });
export const timer = (page: Page) => page.getByRole("timer");

/** By its label, which is far quicker than by its role among ten thousand. */
export const cell = (page: Page, row: number, col: number) =>
  page.locator(`[role=gridcell][aria-label^="Row ${row + 1}, column ${col + 1},"]`);

/** The label of the cell that a screen reader is on. */
export function currentLabel(page: Page): Promise<string | null | undefined> {
  return page.evaluate(() => {
    const id = document.querySelector("[aria-activedescendant]")?.getAttribute("aria-activedescendant");
    return document.getElementById(id ?? "")?.ariaLabel;
  });
}

/** What a board holds: each cell's label up to its clues, and a maze's path. */
export async function boardState(page: Page): Promise<string> {
  const cells = page.locator("[role=gridcell]");
  const labels = await cells.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel?.split(".")[0]));
  const trail = await page.locator("polyline").evaluateAll((all) => all.map((line) => line.getAttribute("points")));
  return [...labels, ...trail].join("\n");
}

export async function boxOf(locator: Locator) {
  return found(await locator.boundingBox());
}

export function found<T>(value: T | null | undefined): T {
  if (value == null) throw new Error("The test's puzzle or page lacks something that it needs.");
  return value;
}

export async function expectSolved(page: Page): Promise<void> {
  await expect(result(page).getByRole("heading")).toHaveText("Solved!");
  await expect(result(page).getByRole("heading")).toBeInViewport();
}

/** Presses Tab until the board has the focus, as someone with no mouse would. */
export async function tabToBoard(page: Page): Promise<void> {
  const hasFocus = () => page.evaluate(() => document.activeElement?.hasAttribute("aria-activedescendant"));
  for (let presses = 0; presses < 30 && !(await hasFocus()); presses++) await page.keyboard.press("Tab");
  expect(await hasFocus()).toBe(true);
}

/** The puzzle that the page has arrived at. */
export async function arrived<K extends Kind>(page: Page): Promise<Opened<K>> {
  await expect(grid(page)).toBeVisible();
  const address = page.url().replace("/p/", "/api/puzzles/");
  const stored = (await (await page.request.get(address)).json()) as StoredPuzzle;
  return { ...stored, aids: (await (await page.request.get(`${address}/aids`)).json()) as Aids } as Opened<K>;
}

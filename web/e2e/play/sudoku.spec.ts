import { create } from "../support/app";
import { blanksOf } from "./solvers";
import { boxOf, button, cell, expect, expectAccessible, found, grid, lastMove, PHONE, test, USUAL } from "./support";

test("pencil marks keep fixed places, have a mode key, and are cleared from peers", async ({ page, open }) => {
  const blanks = blanksOf(await open(USUAL.sudoku));
  const first = found(blanks[0]);
  const peer = found(blanks.find(({ row, col }) => row === first.row && col !== first.col));
  const marked = cell(page, first.row, first.col);
  await marked.click();
  await page.keyboard.type("n9");
  await expect(button(page, "Pencil")).toHaveAttribute("aria-pressed", "true");
  const alone = await boxOf(marked.getByText("9"));
  await page.keyboard.type("13");
  const [one, three, nine] = await Promise.all(["1", "3", "9"].map((mark) => boxOf(marked.getByText(mark))));
  expect(nine).toEqual(alone);
  expect([one?.y, found(one).x < found(three).x, found(three).y < alone.y]).toEqual([three?.y, true, true]);

  await page.keyboard.press("n");
  await cell(page, peer.row, peer.col).click();
  await page.keyboard.press("3");
  await expect(marked).toHaveAccessibleName(/empty, pencil marks 1 9$/);
});

test("matching digits are ringed, and conflicts underlined and named", async ({ page, open }) => {
  const opened = await open(USUAL.sudoku);
  const { givens } = opened.puzzle;
  const { row, col } = found(blanksOf(opened).find((blank) => givens[blank.row]?.some(Boolean)));
  const rivalCol = found(givens[row]).findIndex(Boolean);
  const digit = found(givens[row]?.[rivalCol]);

  await cell(page, row, rivalCol).click();
  const matches = grid(page).locator("[role=gridcell][data-match=true]");
  await expect(matches).toHaveText(
    givens
      .flat()
      .filter((given) => given === digit)
      .map(String),
  );
  await expect(matches.and(page.locator("[aria-selected=false]")).locator("span").first()).not.toHaveCSS(
    "box-shadow",
    "none",
  );

  await cell(page, row, col).click();
  await page.keyboard.press(String(digit));
  for (const clashing of [cell(page, row, col), cell(page, row, rivalCol)]) {
    await expect(clashing).toHaveAccessibleName(/in conflict$/);
    await expect(clashing.locator("span")).toHaveCSS("text-decoration-line", "underline");
  }
  await expectAccessible(page);
  await button(page, "Erase").click();
  await expect(grid(page).locator("[aria-invalid=true]")).toHaveCount(0);
});

test("a hint lists the steps that it needs, and shows each on the board", async ({ page, open }) => {
  const hints = found((await open({ kind: "sudoku", difficulty: "hard" })).aids.hints);
  const index = hints.findIndex(({ steps }) => steps.length > 0);
  const { steps } = found(hints[index]);
  for (let left = index; left > 0; left--) for (const name of ["Hint", "Fill it in"]) await button(page, name).click();
  await button(page, "Hint").click();
  const listed = page.getByRole("list", { name: "Steps of the hint" }).getByRole("button");
  await expect(listed).toHaveText(steps.map(() => /at R\dC\d.*Rule out \d.* from R\dC\d/));
  await listed.first().click();
  const { pattern, ruled_out } = found(steps[0]);
  await expect(page.getByRole("gridcell", { name: /part of the hint/ })).toHaveCount(pattern.length);
  await expect(grid(page).locator("[data-struck=true]")).toHaveCount(ruled_out.length);
  await expectAccessible(page);
});

test("a killer is chosen on the front page, and its pencil marks keep clear of its cages", async ({ page }) => {
  await page.goto("/sudoku");
  await page.getByRole("radio", { name: "Killer" }).check();
  await expect(page.getByRole("radio", { name: "16 × 16" })).toBeDisabled();
  expect(await create(page)).toMatchObject({ variant: "killer" });
  await page.keyboard.type("n19");
  const marked = page.getByRole("gridcell", { name: /cage of \d+ in \d cells?, pencil marks 1 9$/ });
  const [square, one] = [await boxOf(marked), await boxOf(marked.getByText("1"))];
  expect(one.x - square.x).toBeGreaterThan(square.width * 0.1);
  expect(one.y - square.y).toBeGreaterThan(square.height * 0.3);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a hint names the technique of the next step, and then fills it in", async ({ page, open }) => {
    const step = found((await open(USUAL.sudoku)).aids.hints?.[0]);
    const target = cell(page, Math.floor(step.cell / 9), step.cell % 9);
    await button(page, "Hint").tap();
    await expect(lastMove(page)).toHaveText(/^(Last cell|Scanning|Hidden single in a box|Hidden single in a line): /);
    await expect(lastMove(page)).toBeInViewport();
    await expect(page.getByRole("gridcell", { name: /part of the hint/ })).toHaveCount(step.pattern.length);
    await expect(target).toBeEmpty();
    await button(page, "Fill it in").tap();
    await expect(target).toHaveText(String(step.digit));
  });
});

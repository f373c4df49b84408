import { dragMouse, middleOf } from "./pointers";
import { boardState, button, cell, expect, expectSolved, lastMove, result, test, USUAL } from "./support";

test("a nonogram's drag is one step, its hints solve it, and only then is it named", async ({ page, open }) => {
  const { puzzle } = await open({ ...USUAL.nonogram, difficulty: "easy" });
  const fresh = await boardState(page);
  await dragMouse(page, [await middleOf(cell(page, 4, 1)), await middleOf(cell(page, 5, 6))]);
  await cell(page, 5, 0).click({ button: "right" });
  await expect(page.getByRole("gridcell", { name: /^Row 5, column \d, filled/ })).toHaveCount(6);
  await expect(cell(page, 5, 0)).toHaveAccessibleName(/crossed/);
  await button(page, "Undo").click({ clickCount: 2 });
  expect(await boardState(page)).toBe(fresh);

  await button(page, "Hint").press("Enter");
  await expect(lastMove(page)).toHaveText(/^(Row|Column) \d+ has/);
  await expect(page.getByText(new RegExp(`\\b${puzzle.picture}\\b`, "i"))).toHaveCount(0);
  while (!(await result(page).textContent())) await page.keyboard.press("Enter");
  await expectSolved(page);
  await expect(result(page)).toContainText(puzzle.picture, { ignoreCase: true });
});

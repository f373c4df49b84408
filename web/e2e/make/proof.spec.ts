import { expect, expectAccessible, test } from "../support";
import { button } from "../support/app";
import { field, loadRecipe, preview, previewed, saveRecipe } from "./steps";

const RECIPE = `seed = 1
[[section]]
kind = "wordsearch"
lists = [
  { title = "Birds", words = ["robin", "heron"] },
  { title = "Trees", words = ["oak", "elm"] },
  { title = "Fish", words = ["cod", "eel"] },
]`;

test("a proof is mended, and its edits never pass to other puzzles", async ({ page, guard }) => {
  guard.allow(/status of 400/);
  await page.goto("/make/book");
  await loadRecipe(page, RECIPE);
  const puzzle = field(preview(page), "Puzzle");
  await button(page, "Drop").click();
  await expect(puzzle.getByRole("option")).toHaveText(["1. Trees", "2. Fish"]);
  await button(page, "Move to…").click();
  await page.keyboard.type("2\n");
  await expect(puzzle.getByRole("option")).toHaveText(["1. Fish", "2. Trees"]);
  await previewed(page, "Page 2");

  await button(page, "Replace a word…").click();
  await field(page, "New word").fill("oak");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("already");
  await field(page, "New word").fill("ash");
  await page.keyboard.press("Enter");
  await button(page, "Undo Birds: dropped").click();
  await expect(puzzle.getByRole("option")).toHaveText(["1. Birds", "2. Fish", "3. Trees"]);
  await expectAccessible(page);

  await page.reload();
  await button(page, "Add a maze section").click();
  await expect(preview(page)).toContainText("2 edits are no longer in the book");
  await button(page, "Go back…").click();
  await button(page, "Go back").click();
  expect(await saveRecipe(page)).toContain('move = ["2:3"]\nreplace = ["2:elm=ash"]');
});

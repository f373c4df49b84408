import { join } from "node:path";
import { PDFDocument } from "pdf-lib";
import type { WordSearch } from "../../src/kinds/wordsearch/types";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, REPOSITORY, test } from "../support";
import { button, heading } from "../support/app";
import { choiceOf, labelOf } from "../support/labels";
import { DISC, drop, field, HTML, input, makePuzzle, pasteBox, result, textFile, understood, unfold } from "./steps";

test.beforeEach(({ page }) => page.goto("/make"));

test("the valentine sample is made, opened by its link and solved", async ({ page }) => {
  await expect(heading(page)).toHaveText("Make a puzzle");
  await expectAccessible(page);
  await button(page, "Try the valentine example").click();
  const { placements, grid } = (await makePuzzle(page)) as WordSearch;
  await expectAccessible(page);
  expect(grid).toHaveLength(10);
  expect(Object.fromEntries(placements.map(({ word, dr, dc }) => [word, [dr, dc]]))).toEqual({
    CRIMINAL: [0, 1],
    FOREVER: [1, 0],
    TORONTO: [1, 1],
    OTTIE: [0, 1],
    DINN: [1, 0],
    LOVE: [1, 1],
    BEBE: [0, 1],
  });

  await page.goto(await field(page, "Link").inputValue());
  const cell = (row: number, col: number) => page.getByRole("gridcell", { name: `Row ${row + 1}, column ${col + 1},` });
  for (const { word, row, col, dr, dc } of placements) {
    await expect(page.getByText("BE MY VALENTINE")).toHaveCount(0);
    await cell(row, col).hover();
    await page.mouse.down();
    await cell(row + dr * (word.length - 1), col + dc * (word.length - 1)).hover();
    await page.mouse.up();
  }
  await expect(page.getByRole("status", { name: "Result" })).toContainText("BE MY VALENTINE");
});

test("the valentine file, dropped, brings its directions, size and message", async ({ page }) => {
  await drop(pasteBox(page), join(REPOSITORY, "samples/valentine.json"));
  await expect(field(page, "Word 3")).toHaveValue("TORONTO");
  await expect(field(page, "Direction 3")).toHaveValue("diagonal");
  await expect(field(page, "Grid size")).toHaveValue("10");
  expect(await makePuzzle(page)).toMatchObject({ message: { text: "BE MY VALENTINE" }, skipped: [] });
});

test("pasted words are shown as understood, given a direction, and printed", async ({ page, request }) => {
  await pasteBox(page).fill("1. robin\n2. barn owl\n3. Robin\n4. heron");
  await expect(understood(page).getByRole("listitem")).toHaveText(["robin", "barn owl", "heron"]);
  await expect(page.getByText("“Robin” was dropped")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Edit words and directions").click();
  await page.keyboard.press("Tab");
  await expect(button(page, "Use other words")).toBeFocused();
  await field(page, "Direction 2").selectOption("Down");
  await field(page, "Word 3").press("Enter");
  await page.keyboard.type("swift");
  await button(page, "Remove word 1").click();
  await field(page, "Title").fill("Birds");

  const puzzle = (await makePuzzle(page)) as WordSearch;
  expect(puzzle.placements.map(({ display }) => display).sort()).toEqual(["barn owl", "heron", "swift"]);
  expect(puzzle.placements.find(({ word }) => word === "BARNOWL")).toMatchObject({ dr: 1, dc: 0 });
  const pdf = await request.get((await page.getByRole("link", { name: "Print" }).getAttribute("href")) ?? "");
  expect((await PDFDocument.load(await pdf.body())).getPageCount()).toBe(2);
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(heading(page)).toHaveText("Birds");
});

test("another reading is one click away, and one of its lists is picked", async ({ page }) => {
  await field(page, "Choose a file").setInputFiles(input("untitled-blocks.txt"));
  await expect(understood(page).getByRole("status")).toHaveText("15 words");
  await button(page, `Set “${labelOf("layout")}” to “${choiceOf("layout", "blocks")}”`).click();
  await expect(understood(page).getByRole("status")).toHaveText("3 lists, 15 words");
  await unfold(page, "Reading choices");
  await field(page, labelOf("lists")).fill("2-3");
  await expect(understood(page).getByRole("status")).toHaveText("2 lists, 10 words");
  await button(page, "Next list").click();
  await expectAccessible(page);
  const puzzle = (await makePuzzle(page)) as WordSearch;
  expect(puzzle.placements.map(({ word }) => word).sort()).toEqual(["EEL", "PERCH", "PIKE", "SALMON", "TROUT"]);
});

test("a missing clue is typed in place", async ({ page, guard }) => {
  guard.allow(/status of 400/);
  await page.getByRole("radio", { name: "Crossword" }).check();
  await field(page, "Choose a file").setInputFiles(input("missing-clue.csv"));
  await expect(understood(page)).toContainText("1 word needs a clue");
  await button(page, "Make the puzzle").click();
  await expect(page.getByRole("alert")).toContainText("“ladle” has none");
  await button(page, "Edit words and clues").click();
  await expectAccessible(page);
  await field(page, "Clue 2").fill("Deep spoon");
  expect(await makePuzzle(page)).toMatchObject({
    entries: expect.arrayContaining([expect.objectContaining({ word: "LADLE", clue: "Deep spoon" })]),
  });
});

test("a file given before the kind is chosen is read again, after a reload too", async ({ page }) => {
  await field(page, "Choose a file").setInputFiles(textFile("pets.txt", "cat, feline\nrat, rodent\ntoad, amphibian"));
  await expect(understood(page).getByRole("status")).toHaveText("6 words");
  await page.reload();
  await page.getByRole("radio", { name: "Crossword" }).check();
  await expect(understood(page).getByRole("listitem")).toHaveText(["catfeline", "ratrodent", "toadamphibian"]);
});

for (const { what, label, value, said } of [
  { what: "a Chinese title", label: "Title", value: "Boo 猫", said: "No font has “猫”" },
  { what: "Chinese words", label: "Paste your words, one on each line", value: "熊猫\n老虎", said: "No font has" },
  { what: "a size of 60", label: "Grid size", value: "60", said: "does not fit" },
]) {
  test(`a puzzle with ${what} says why it cannot be printed`, async ({ page }) => {
    await pasteBox(page).fill("cat\ndog");
    await field(page, label).fill(value);
    await makePuzzle(page);
    await page.reload();
    await expect(result(page).getByRole("status").filter({ hasText: "but not printed" })).toContainText(said);
    await expect(result(page).getByRole("link", { name: "Print" })).toHaveCount(0);
  });
}

test("a refusal that was not foreseen is explained when Print is pressed", async ({ page, context, guard }) => {
  guard.allow(/status of 400/);
  await context.route("**/puzzle.pdf?*", (route) => route.fulfill({ status: 400, json: { detail: "it is too wide" } }));
  await pasteBox(page).fill("cat\ndog");
  await makePuzzle(page);
  await page.getByRole("link", { name: "Print" }).click();
  await expect(page.getByRole("dialog")).toContainText("It is too wide.");
  expect(context.pages()).toHaveLength(1);
});

test("a grid too large to print is made smaller with one click", async ({ page, request }) => {
  await pasteBox(page).fill("cat\ndog");
  await field(page, "Grid size").fill("60");
  await makePuzzle(page);
  await page.getByRole("button", { name: /^Set “Grid size” to \d+$/ }).click();
  const pdf = await request.get((await page.getByRole("link", { name: "Print" }).getAttribute("href")) ?? "");
  expect(pdf.headers()["content-type"]).toBe("application/pdf");
});

test("a word that does not fit is fixed with one click", async ({ page }) => {
  await pasteBox(page).fill("cat\ndog\nhippopotamus");
  await field(page, "Grid size").fill("6");
  await makePuzzle(page);
  await expect(result(page)).toContainText("HIPPOPOTAMUS: too long for the grid");
  await expectAccessible(page);
  expect((await makePuzzle(page, "Set “Grid size” to 12")).skipped).toEqual([]);
  await expect(field(page, "Grid size")).toHaveValue("12");
  await expect(result(page)).not.toContainText("left out");
});

test("a word that crosses nothing is taken off the list with one click", async ({ page }) => {
  await page.getByRole("radio", { name: "Crossword" }).check();
  await pasteBox(page).fill("kettle, It sings on the stove\nladle, A deep spoon\nyum-yum, How it all tastes");
  await makePuzzle(page);
  await expect(result(page)).toContainText("shares no letter");
  expect((await makePuzzle(page, "Take it off the list")).skipped).toEqual([]);
});

test("a message with no room names the field, and offers the size that works", async ({ page, guard }) => {
  guard.allow(/status of 400/);
  await pasteBox(page).fill("cat\ndog");
  await field(page, "Grid size").fill("4");
  await field(page, "Hidden message").fill("Many happy returns of the day");
  await button(page, "Make the puzzle").click();
  await expect(page.getByRole("alert")).toContainText("“Grid size: 6”");
  await page.getByRole("button", { name: /^Set “Grid size” to \d+$/ }).click();
  await expect(result(page).getByRole("link", { name: "Play it" })).toBeVisible();
});

test("a grid is cut to a built-in shape or an uploaded one, and the draft survives a reload", async ({ page }) => {
  await pasteBox(page).fill("cat\ndog");
  await field(page, "Shape").selectOption("Heart");
  const heart = await makePuzzle(page);
  expect([heart.grid[0]?.[7], heart.grid[7]?.[7]]).toEqual([null, expect.any(String)]);

  await field(page, "Upload a shape").setInputFiles(textFile("disc.svg", DISC));
  await expect(field(page, "Shape").locator(":checked")).toHaveText("disc.svg");
  await field(page, "Title").fill("Pets");
  await page.reload();
  await expect(pasteBox(page)).toHaveValue("cat\ndog");
  await expect(result(page).getByRole("link", { name: "Play it" })).toBeVisible();
  const disc = await makePuzzle(page);
  expect([disc.title, disc.grid[0]?.[0], disc.grid[0]?.[7]]).toEqual(["Pets", null, expect.any(String)]);
});

test("nothing typed is replaced without asking", async ({ page }) => {
  await pasteBox(page).fill("cat\ndog");
  await button(page, "Start over").click();
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "Cancel").click();
  await expect(pasteBox(page)).toHaveValue("cat\ndog");
  await button(page, "Start over").click();
  await button(page.getByRole("dialog"), "Start over").click();
  await expect(pasteBox(page)).toHaveValue("");
});

test("HTML in a title or a clue is shown as text", async ({ page }) => {
  await page.getByRole("radio", { name: "Crossword" }).check();
  await pasteBox(page).fill(`kettle, ${HTML}\nladle, A deep spoon`);
  await expect(understood(page)).toContainText(HTML);
  await field(page, "Title").fill(HTML);
  await makePuzzle(page);
  await expect(result(page).getByRole("heading")).toHaveText(HTML);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await page.getByRole("link", { name: "Play it" }).click();
  await expect(heading(page)).toHaveText(HTML);
  await expect(page.getByRole("listitem").filter({ hasText: HTML })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the puzzle comes into view when it is made", async ({ page }) => {
    await button(page, "Try the valentine example").tap();
    await makePuzzle(page);
    await expect(result(page).getByRole("heading")).toBeInViewport();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

import { PDFDocument } from "pdf-lib";
import type { Puzzle, Recipe } from "../../src/api/types";
import type { Crossword } from "../../src/kinds/crossword/types";
import type { WordSearch } from "../../src/kinds/wordsearch/types";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from "../support";
import { button } from "../support/app";
import { holdRequests } from "../support/gate";
import { labelOf } from "../support/labels";
import * as make from "./steps";
import { field, finish, pasteBox, preview, previewed, section, understood, unfold } from "./steps";

test.beforeEach(({ page }) => page.goto("/make/book"));

test("a spreadsheet becomes a downloaded book", async ({ page }) => {
  await expect(preview(page)).toContainText("Section 1 needs words");
  await expectAccessible(page);
  await field(page, "Title").fill("Wild Things");
  await field(page, "Author").fill("Puzzle Press");
  await make.drop(pasteBox(page), make.input("column-per-puzzle.xlsx"));
  await expect(understood(page).getByRole("status")).toHaveText("3 lists, 14 words");
  await expect(finish(page)).toContainText("the book has 6 pages, and a KDP paperback needs at least 24", {
    ignoreCase: true,
  });

  await button(page, "Edit words and directions").click();
  await field(page, "List to show").selectOption("2. Trees");
  await field(page, "Word 1").fill("hornbeam");
  await button(page, "Add a maze section").click();
  await field(section(page, 2), "Number of puzzles").fill("9");
  await unfold(page, "Pages");
  await field(page, "Page size").selectOption("8.5 × 11 in");
  await field(page, "Style").last().selectOption("Classic");
  await unfold(page, "Front matter");
  await field(page, "Title page").check();
  await field(page, labelOf("final")).check();
  await expect(finish(page)).toContainText("It keeps the KDP rules");
  await make.makeBook(page);
  await expectAccessible(page);

  const interior = await PDFDocument.load(await make.download(page, "Interior"));
  await expect(preview(page)).toContainText(`of ${interior.getPageCount()}`);
  expect(interior.getPageCount()).toBe(26);
  expect(interior.getPage(0).getSize()).toEqual({ width: 612, height: 792 });
  const cover = await PDFDocument.load(await make.download(page, "Cover"));
  expect(cover.getPage(0).getWidth()).toBeCloseTo((2 * 8.5 + 26 * 0.002252 + 0.25) * 72, 1);
  const puzzles = await make.savedPuzzles<WordSearch>(page);
  expect(puzzles.map(({ title }) => title).slice(0, 4)).toEqual(["Birds", "Trees", "Fish", "Puzzle 4"]);
  expect(puzzles[1]?.placements.map(({ display }) => display)).toContain("hornbeam");
  expect((await make.download(page, "Recipe")).toString()).toContain('style = "classic"');

  await field(page, "Title").fill("Wilder Things");
  await expect(finish(page)).toContainText("from before your last change");
});

test("a class set gives each pupil another grid of the same words", async ({ page }) => {
  await page.getByRole("radio", { name: "Class set" }).check();
  await field(page, "Kind").selectOption("Crossword");
  await field(page, "Choose a file").setInputFiles(make.input("colon.txt"));
  await button(page, "Edit words and clues").click();
  await field(page, "Clue 1").fill(make.HTML);
  await field(page, "Section title").fill(make.HTML);
  await expect(section(page, 1).getByRole("heading")).toContainText(make.HTML);
  await field(page, "Number of puzzles").fill("3");
  await make.makeBook(page, "Make the class set");
  await expectAccessible(page);

  await expect(finish(page).getByRole("link")).toHaveText([
    /^Interior/,
    /^Answer keys/,
    /^Slides/,
    /^Saved puzzles/,
    /^Recipe/,
  ]);
  const puzzles = await make.savedPuzzles<Crossword>(page);
  expect(new Set(puzzles.map(({ grid }) => JSON.stringify(grid))).size).toBe(3);
  for (const { entries } of puzzles) expect(entries.map(({ clue }) => clue)).toContain(make.HTML);
});

test("a class set from a file of many lists gives every pupil the list that is picked", async ({ page }) => {
  await page.getByRole("radio", { name: "Class set" }).check();
  await field(page, "Choose a file").setInputFiles(make.input("column-per-puzzle.xlsx"));
  await field(page, "List to use").selectOption("2. Trees");
  const trees = (await understood(page).getByRole("listitem").allTextContents()).sort();
  await field(page, "Number of puzzles").fill("5");
  await make.makeBook(page, "Make the class set");
  const puzzles = await make.savedPuzzles<WordSearch>(page);
  expect(puzzles.map(({ placements }) => placements.map(({ display }) => display).sort())).toEqual(
    Array(5).fill(trees),
  );
});

test("a final book with repeats is made only once they are allowed", async ({ page, guard }) => {
  guard.allow(/status of 400/);
  await pasteBox(page).fill("robin\nheron\nswift\nwren");
  await expect(finish(page)).toContainText("Some puzzles repeat others");
  await field(page, labelOf("final")).check();
  await expect(preview(page).getByRole("alert")).toContainText("To print it as it is, use “Allow repeats”.");
  await button(page, "Turn on “Allow repeats”").click();
  await expect(field(page, "Allow repeats")).toBeChecked();
  await expect(preview(page)).toBeFocused();
  await make.makeBook(page);
  expect((await make.download(page, "Recipe")).toString()).toContain("allow_repeats = true");
});

test("model-written clues are still disclosed after an edit and a reload", async ({ page }) => {
  const own = [
    "ladle,A deep spoon",
    "plate,A flat dish",
    "teapot,It pours",
    "sieve,Full of holes",
    "grater,For cheese",
  ];
  const csv = ["word,clue,source,clue_source", "kettle,It sings,,language-model", ...own.map((row) => `${row},,`)].join(
    "\n",
  );
  await field(page, "Kind").selectOption("Crossword");
  await field(page, "Number of puzzles").fill("1");
  await field(page, "Choose a file").setInputFiles(make.textFile("kitchen.csv", csv));
  await button(page, "Edit words and clues").click();
  await field(page, "Clue 1").fill("It whistles");
  await page.reload();
  await make.makeBook(page);
  await expect(finish(page)).toContainText("It holds model-written text");
});

test("sections are added, reordered and removed by keyboard", async ({ page }) => {
  await button(page, "Add a sudoku section").press("Enter");
  await button(page, "Add a maze section").press("Enter");
  await button(page, "Add a crossword section").press("Enter");
  await section(page, 4).getByRole("radio", { name: "Topics" }).press("Space");
  await button(section(page, 4), "Space").press("Enter");
  await button(page, "Move section 4 up").press("Enter");
  await page.keyboard.press("Enter");
  await expect(button(page, "Move section 2 up")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(button(page, "Move section 3 down")).toBeFocused();
  await button(page, "Remove section 1").press("Enter");
  for (const number of [1, 2, 3]) await field(section(page, number), "Number of puzzles").fill("1");
  await make.makeBook(page);
  expect((await make.savedPuzzles<Puzzle>(page)).map(({ kind }) => kind)).toEqual(["sudoku", "crossword", "maze"]);
});

test("the preview follows the draft, page by page and on the cover", async ({ page }) => {
  await field(page, "Kind").selectOption("Maze");
  const small = await previewed(page, "Page 1");
  expect(small.width / small.height).toBeCloseTo(6 / 9);
  await button(page, "Next page").click();
  await previewed(page, "Page 2");
  await field(preview(page), "Page").fill("24");
  await unfold(page, "Pages");
  await field(page, "Large print").check();
  await field(page, "Number of puzzles").fill("2");
  const large = await previewed(page, "Page 4");
  expect(large.width / large.height).toBeCloseTo(8.5 / 11);

  await page.getByRole("radio", { name: "Cover" }).check();
  await expect(preview(page)).toContainText("A cover needs a title");
  await field(page, "Title").fill("Lost");
  await unfold(page, "Cover");
  await field(page, "Cover colour").fill("#183e6e");
  await field(page, "Back cover text").fill("Find your way.");
  const picture = { name: "art.png", mimeType: "image/png", buffer: await section(page, 1).screenshot() };
  const asking = page.waitForRequest(
    (request) => request.url().endsWith("page=cover") && "cover_art" in request.postDataJSON(),
  );
  await field(page, "Choose a picture").setInputFiles(picture);
  expect((await asking).postDataJSON()).toMatchObject({ cover_colour: "#183e6e", blurb: "Find your way." });
  const cover = await previewed(page, "The cover");
  expect(cover.width).toBeGreaterThan(2 * large.width);

  await unfold(page, "Front matter");
  await button(page, "Add a page of your own").click();
  await field(page, "Text").fill("Welcome.");
  await unfold(page, "Series and more");
  await unfold(page, "More options");
  await previewed(page, "The cover");
  await expectAccessible(page);
});

test("typing asks for one layout, and a stale one is abandoned", async ({ page }) => {
  await field(page, "Kind").selectOption("Maze");
  await previewed(page, "Page 1");
  const titles: Recipe["title"][] = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/preflight")) titles.push((request.postDataJSON() as Recipe).title);
  });
  const release = await holdRequests(page, "**/api/preflight");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await field(page, "Title").pressSequentially("Lost");
  await page.clock.runFor(1000);
  await expect.poll(() => titles).toEqual(["Lost"]);

  const abandoning = page.waitForEvent("requestfailed");
  await field(page, "Title").fill("Found");
  expect((await abandoning).postDataJSON()).toMatchObject({ title: "Lost" });
  release();
  await page.clock.resume();
  await previewed(page, "Page 1");
  expect(titles).toEqual(["Lost", "Found"]);
});

test("words left out of a book, and too few pages, are each fixed with one click", async ({ page }) => {
  await pasteBox(page).fill("cat\ndog\nhippopotamus");
  await field(page, "Number of puzzles").fill("1");
  await field(page, "Grid size").fill("6");
  await expect(finish(page)).toContainText("Every word fits with “Grid size: 12”.");
  await expectAccessible(page);
  await button(page, "Set “Grid size” to 12").click();
  await expect(field(page, "Grid size")).toHaveValue("12");
  await expect(finish(page)).not.toContainText("left out");

  await button(page, "Add a sudoku section").click();
  await field(section(page, 2), "Number of puzzles").fill("1");
  await expect(finish(page)).toContainText("Section 2: The book has 4 pages");
  await button(page, "Set “Number of puzzles” to 11 in section 2").click();
  await expect(finish(page)).toContainText("It keeps the KDP rules");
  await expect(field(section(page, 1), "Number of puzzles")).toHaveValue("1");
});

test("a second volume repeats none of the first, and a file that is no font is refused", async ({ page, guard }) => {
  guard.allow(/status of 400/);
  await field(page, "Kind").selectOption("Sudoku");
  await field(page, "Number of puzzles").fill("2");
  await make.makeBook(page);
  const first = await make.download(page, "Saved puzzles");
  const before = await make.savedPuzzles<Puzzle>(page);

  await unfold(page, "Pages");
  await field(page, "Add a font").setInputFiles(make.textFile("notes.ttf", "These are notes."));
  await expect(page.getByRole("alert")).toContainText("not a font");
  await unfold(page, "Series and more");
  await field(page, "Add saved puzzles").setInputFiles(make.textFile("volume-1.json", first.toString()));
  await expect(button(page, "Remove volume-1.json")).toBeVisible();
  await make.makeBook(page);
  const after = await make.savedPuzzles<Puzzle>(page);
  expect(after).toHaveLength(2);
  for (const puzzle of after) expect(before).not.toContainEqual(puzzle);
});

test("100 lists and 10,000 words put few rows on screen, and survive a reload", async ({ page }) => {
  const word = (number: number) =>
    number
      .toString(26)
      .padStart(4, "0")
      .replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)));
  const rows = Array.from({ length: 10_000 }, (_, number) => `List ${Math.floor(number / 100) + 1},${word(number)}`);
  await field(page, "Number of puzzles").fill("2");
  await field(page, "Choose a file").setInputFiles(make.textFile("many.csv", ["title,word", ...rows].join("\n")));
  await expect(understood(page).getByRole("status")).toHaveText("100 lists, 10,000 words");
  await button(page, "Edit words and directions").click();
  await field(page, "List to show").selectOption("100. List 100");
  await field(page, "Find in this list").fill(word(9_990));
  await expect(page.getByLabel(/^Word \d+$/)).toHaveCount(20);
  await field(page, "Word 91").fill("zebra");

  await page.reload();
  await field(page, "Find in this list").fill("zeb");
  await expect(field(page, "Word 91")).toHaveValue("zebra");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a book is made by touch", async ({ page }) => {
    await page.getByRole("radio", { name: "Topics" }).tap();
    await button(page, "Animals").tap();
    await button(page, "Add a sudoku section").tap();
    await button(page, "Move section 2 up").tap();
    for (const title of ["Pages", "Front matter", "Cover", "Series and more"]) await unfold(page, title);
    await field(page, "Title").fill("Pocket Puzzles");
    await make.makeBook(page);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    expect((await make.savedPuzzles<Puzzle>(page))[0]?.kind).toBe("sudoku");
  });
});

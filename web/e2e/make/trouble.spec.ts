import type { Page } from "@playwright/test";
import type { Job } from "../../src/api/types";
import { expect, expectAccessible, test } from "../support";
import { button } from "../support/app";
import { labelOf } from "../support/labels";
import * as make from "./steps";
import { field, finish, pasteBox, preview, previewed, result, understood } from "./steps";

const UNREACHABLE = /net::ERR_/;
const alert = (page: Page, text: string) => page.getByRole("alert").filter({ hasText: text });

/** Overfull grids at the best effort, which no machine finishes before the test has looked at the job. */
const SLOW_BOOK = `
title = "Slow"
effort = "best"
[[section]]
kind = "wordsearch"
theme = "animals"
words_per_puzzle = 60
size = 15
count = 300
`;

test("words pasted while the server is down are read and made once it is back", async ({ page, guard, ownServer }) => {
  guard.allow(UNREACHABLE);
  const server = await ownServer();
  await page.goto(`${server.url}/make`);
  await field(page, "Shape").selectOption("Heart");
  await server.stop();
  await pasteBox(page).fill("cat\ndog");
  await expect(alert(page, "The server cannot be reached")).toBeVisible();
  await expectAccessible(page);
  await server.restart();
  await button(page, "Try again").click();
  await expect(understood(page)).toContainText("2 words");

  await server.stop();
  await button(page, "Make the puzzle").click();
  await expect(alert(page, "The server cannot be reached")).toBeVisible();
  await server.restart();
  await make.makePuzzle(page, "Try again");
  await expect(pasteBox(page)).toHaveValue("cat\ndog");
});

test("a preview keeps its last page while the server is down", async ({ page, guard, ownServer }) => {
  guard.allow(UNREACHABLE);
  const server = await ownServer();
  await page.goto(`${server.url}/make/book`);
  await field(page, "Kind").selectOption("Maze");
  await previewed(page, "Page 1");
  await server.stop();
  await field(page, "Number of puzzles").fill("2");
  await expect(preview(page).getByRole("alert")).toContainText("The server cannot be reached");
  await previewed(page, "Page 1");
  await button(page, "Make the book").click();
  await expect(finish(page).getByRole("alert")).toContainText("The server cannot be reached");
  await expectAccessible(page);

  await server.restart();
  await button(preview(page), "Try again").click();
  await expect(finish(page)).toContainText("2 puzzles on 4 pages");
  await button(finish(page), "Try again").click();
  await expect(finish(page)).toContainText("Ready to download");
});

test("the server's limit is explained, and the draft waits", async ({ page, guard, request, ownServer }) => {
  guard.allow(/status of 429/);
  await page.clock.install();
  const server = await ownServer([]);
  await page.goto(`${server.url}/make`);
  await pasteBox(page).fill("cat\ndog");
  // Each browser is counted apart, so the allowance is spent in this one's name.
  const asking = page.waitForRequest("**/api/puzzles");
  await make.makePuzzle(page);
  const sent = Object.entries((await asking).headers());
  const headers = Object.fromEntries(sent.filter(([name]) => ["x-player-token", "x-client-id"].includes(name)));
  await field(page, "Title").fill("Pets");
  for (let spent = 1; spent < 50; spent++) {
    await request.post(`${server.url}/api/puzzles`, { headers, data: { kind: "maze", size: 5 } });
  }
  await button(page, "Make the puzzle").click();
  await expect(alert(page, "Too many requests")).toBeVisible();
  await expect(button(page, "Try again")).toBeDisabled();
  await expectAccessible(page);

  await server.stop();
  await server.restart();
  await page.clock.fastForward("15:00");
  await button(page, "Try again").click();
  await expect(result(page).getByRole("heading")).toHaveText("Pets");
  await expect(result(page)).toContainText("2 words");
});

test("a running job survives a reload and a restart, and is cancelled", async ({ page, guard, ownServer }) => {
  guard.allow(UNREACHABLE);
  const server = await ownServer();
  // Its preview would only compete with the job.
  await page.route("**/api/preflight", (route) => route.abort());
  await page.goto(`${server.url}/make/book`);
  await make.loadRecipe(page, SLOW_BOOK);
  await expect(field(page, "Title")).toHaveValue("Slow");
  await button(page, "Make the book").click();
  await expect(finish(page)).toContainText("of 300 puzzles");
  await page.reload();
  await expect(finish(page).getByRole("progressbar")).toBeVisible();

  await server.stop();
  await expect(finish(page).getByRole("alert")).toContainText("The server cannot be reached");
  await expectAccessible(page);
  await server.restart();
  await expect(finish(page).getByRole("alert")).toHaveCount(0);
  await button(page, "Cancel").click();
  await expect(finish(page)).toContainText("Cancelled");
  await button(page, "Make it again").click();
  await expect(finish(page).getByRole("progressbar")).toBeVisible();
});

test("a failed job says why in the form's words, and is mended", async ({ page, guard }) => {
  guard.allow(/status of 400/);
  await page.goto("/make/book");
  await field(page, "Title").fill("Thin");
  await field(page, "Kind").selectOption("Maze");
  await field(page, "Number of puzzles").fill("2");
  await field(page, labelOf("final")).check();
  await button(page, "Make the book").click();
  await expect(alert(page, "The book could not be made")).toContainText("use “Number of puzzles: 12” or more");
  await expectAccessible(page);
  // The same fault is among the findings, above.
  await button(finish(page), "Set “Number of puzzles” to 12").last().click();
  await expect(field(page, "Number of puzzles")).toHaveValue("12");
  await make.makeBook(page);
});

test("a book whose PDFs have expired still gives its puzzles, and is printed again", async ({ page }) => {
  await page.goto("/make/book");
  await field(page, "Kind").selectOption("Maze");
  await make.makeBook(page);
  const expired = { files: ["puzzles.json"], expires_at: null };
  await page.route(
    "**/api/jobs/*",
    async (route) => route.fulfill({ json: { ...((await (await route.fetch()).json()) as Job), ...expired } }),
    { times: 1 },
  );
  await page.reload();
  await expect(finish(page)).toContainText("The PDFs have expired");
  await expect(finish(page)).not.toContainText("Ready to download");
  await expect(finish(page).getByRole("link")).toHaveText([/^Answer keys/, /^Slides/, /^Saved puzzles/, /^Recipe/]);
  await button(page, "Print them again").click();
  await expect(finish(page)).toContainText("Ready to download");
});

test("a preview asks again by itself while the server says to wait", async ({ page, guard }) => {
  guard.allow(/status of 503/);
  const wait = {
    status: 503,
    headers: { "Retry-After": "1" },
    json: { code: "unfinished", detail: "ask again", parts: ["ask again"], fixes: [] },
  };
  await page.route("**/api/preflight", (route) => route.fulfill(wait), { times: 2 });
  await page.route("**/api/preview?*", (route) => route.fulfill(wait), { times: 1 });
  await page.goto("/make/book");
  await field(page, "Kind").selectOption("Maze");
  await expect(preview(page)).toContainText("The puzzles are still being made");
  await previewed(page, "Page 1");
  await expect(preview(page)).not.toContainText("still being made");
});

test("a book with no files left is made again", async ({ page }) => {
  await page.goto("/make/book");
  await field(page, "Kind").selectOption("Maze");
  await make.makeBook(page);
  await page.route(
    "**/api/jobs/*",
    async (route) => route.fulfill({ json: { ...((await (await route.fetch()).json()) as Job), files: [] } }),
    { times: 1 },
  );
  await page.reload();
  await expect(finish(page)).toContainText("The files have expired");
  await button(page, "Make it again").click();
  await expect(finish(page)).toContainText("Ready to download");
});

test("a file with no words, and one that is too large, are refused in plain words", async ({ page, guard }) => {
  guard.allow(/status of 400/);
  await page.goto("/make");
  await pasteBox(page).fill("cat\ndog");
  await field(page, "Choose a file").setInputFiles(make.input("header-only.csv"));
  await expect(alert(page, "It holds no words")).toBeVisible();
  await field(page, "Choose another file").setInputFiles(make.textFile("huge.txt", "word\n".repeat(2_100_000)));
  await expect(alert(page, "over the limit of 10 MiB")).toBeVisible();
  await button(page, "Remove huge.txt").click();
  await expect(pasteBox(page)).toHaveValue("cat\ndog");
});

test("without storage, Make says so and keeps the draft between pages", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    });
  });
  await page.goto("/make");
  await pasteBox(page).fill("cat\ndog");
  await expect(page.getByText("This draft is not being saved")).toBeVisible();
  await page.getByRole("link", { name: "Book or class set" }).click();
  await page.getByRole("link", { name: "One puzzle" }).click();
  await expect(pasteBox(page)).toHaveValue("cat\ndog");
});

import { expect, expectAccessible, test } from "./support";
import { button, create, heading, typeFirstAnswer } from "./support/app";

const UNREACHABLE = /net::ERR_/;

for (const [path, what] of [
  ["/p/0123456789abcdef", "puzzle"],
  ["/nowhere", "page"],
] as const) {
  test(`an unknown ${what} gets a message and a way on`, async ({ page, guard }) => {
    guard.allow(/status of 404/);
    await page.goto(path);
    await expect(heading(page)).toHaveText(`There is no ${what} at this link`);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Start a new puzzle" }).click();
    await expect(heading(page)).toHaveText("Crossword Puzzle Generator");
  });
}

test("with the server down, the choices stay and work once it is back", async ({ page, guard, ownServer }) => {
  guard.allow(UNREACHABLE);
  const server = await ownServer();
  await page.goto(server.url);
  await button(page, "Animals").click();
  await server.stop();
  await button(page, "Create Puzzle").click();
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Word search", exact: true }).click();
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached");
  await server.restart();
  await button(page, "Try again").click();
  await expect(button(page, "Animals")).toBeVisible();
  await page.goBack();
  expect(await create(page)).toMatchObject({ kind: "crossword", title: "Animals" });
});

test("a puzzle that could not be fetched can be tried again", async ({ page, guard, createPuzzle }) => {
  guard.allow(UNREACHABLE);
  const { id } = await createPuzzle({ kind: "sudoku" });
  await page.route("**/api/puzzles/*", (route) => route.abort(), { times: 1 });
  await page.goto(`/p/${id}`);
  await expect(heading(page)).toHaveText("This puzzle could not be opened");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("the server's limit is explained, and counted down", async ({ page, guard, request, ownServer }) => {
  guard.allow(/status of 429/);
  await page.clock.install();
  const server = await ownServer([]);
  const asking = page.waitForRequest("**/api/player?*");
  await page.goto(`${server.url}/maze`);
  const headers = { "X-Player-Token": String((await asking).headers()["x-player-token"]) };
  await page.getByRole("radio", { name: "Hexagon" }).check();
  const spend = () => request.post(`${server.url}/api/puzzles`, { headers, data: { kind: "maze", size: 5 } });
  await Promise.all(Array.from({ length: 50 }, spend));
  await page.clock.pauseAt(Date.now() + 60_000);

  const replying = page.waitForResponse("**/api/puzzles");
  await button(page, "Create Puzzle").click();
  const seconds = Number((await replying).headers()["retry-after"]);
  await expect(page.getByRole("alert")).toContainText("Too many requests");
  await expect(button(page, "Create Puzzle")).toBeDisabled();
  await page.clock.fastForward((seconds - 1) * 1000);
  await expect(page.getByRole("timer")).toHaveText("Ready in 0:01");
  await page.clock.resume();
  await expect(button(page, "Create Puzzle")).toBeEnabled();
  await expect(page.getByRole("radio", { name: "Hexagon" })).toBeChecked();
  await expectAccessible(page);
});

test("a loaded puzzle stays playable with the server down", async ({ page, guard, ownServer }) => {
  guard.allow(UNREACHABLE);
  const server = await ownServer();
  await page.goto(server.url);
  await button(page, "Animals").click();
  const puzzle = await create(page);
  await server.stop();
  const isWritten = await typeFirstAnswer(page, puzzle);

  await button(page, "Share").click();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(page.url());
  await expect(page.getByText("The QR code could not be loaded")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Print").click();
  await expect(page.getByRole("dialog")).toContainText("The server cannot be reached");
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await page.goBack();
  await isWritten();
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("puzzles of two kinds, and their answers, survive a reload with the server down", async ({
    page,
    guard,
    ownServer,
  }) => {
    guard.allow(UNREACHABLE);
    const server = await ownServer();
    await page.goto(server.url);
    await button(page, "Animals").click();
    const isWritten = await typeFirstAnswer(page, await create(page));
    const isKept = async () => (await navigator.serviceWorker.ready).active && (await caches.match("/"))?.ok;
    await expect.poll(() => page.evaluate(isKept)).toBe(true);
    const crossword = page.url();
    // This page never loads the crossword's game.
    await page.goto(`${server.url}/maze`);
    await create(page);
    const address = page.url().replace("/p/", "/api/puzzles/");
    await expect.poll(() => page.evaluate(async (url) => (await caches.match(url))?.ok, address)).toBe(true);
    await server.stop();
    await page.reload();
    await expect(page.getByTestId("maze")).toBeVisible();
    await page.goto(crossword);
    await isWritten();
  });
});

test("Make failing to load gets a message, and a reload cures it", async ({ page, guard }) => {
  guard.allow(UNREACHABLE);
  await page.route("**/MakePage*.js", (route) => route.abort());
  await page.goto("/make");
  await expect(heading(page)).toHaveText("Make could not be loaded");
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, "Reload the page").click();
  await expect(heading(page)).toHaveText(/^Make a/);
});

test("so does a game", async ({ page, guard, createPuzzle }) => {
  guard.allow(UNREACHABLE);
  await page.route("**/Game*.js", (route) => route.abort());
  await page.goto(`/p/${(await createPuzzle({ kind: "sudoku" })).id}`);
  await expect(heading(page)).toHaveText("The game could not be loaded");
  await page.unrouteAll();
  await button(page, "Reload the page").click();
  await expect(page.getByRole("grid")).toBeVisible();
});

test("a fault in one page leaves the rest of the app working", async ({ page, guard }) => {
  guard.allow(/TypeError/);
  const puzzle = { kind: "crossword", title: "Broken" };
  await page.route("**/api/puzzles/broken", (route) => route.fulfill({ json: { id: "broken", puzzle } }));
  await page.route("**/api/puzzles/broken/aids", (route) => route.fulfill({ json: {} }));
  await page.goto("/p/broken");
  await expect(heading(page)).toHaveText("Something went wrong");
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await page.getByRole("link", { name: "Sudoku" }).click();
  await expect(heading(page)).toHaveText("Sudoku Generator");
});

test("with storage blocked, a puzzle is made and choices last for the visit", async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["localStorage", "caches"]) Object.defineProperty(window, name, { get });
  });
  await page.goto("/");
  await button(page, "Space").click();
  await create(page);
  await button(page, "New Puzzle").click();
  await expect(page.getByRole("button", { pressed: true })).toHaveText(["Space"]);
});

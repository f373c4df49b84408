import type { Page } from "@playwright/test";
import { ONE_MOVE } from "../play/solvers";
import { boardState, button, expect, expectAccessible, found, grid, test, USUAL } from "../play/support";
import { create, heading, typeFirstAnswer } from "../support/app";
import { goToYou } from "./support";

test.use({ serviceWorkers: "allow" });

/** It is not in the library, so the server holds it as one player's own. */
const TYPED = "zorbing";
const GONE = "There is no puzzle at this link";

const madeByYou = (page: Page) => page.getByRole("region", { name: "Made by you" });

/** All that local storage holds, and the addresses in the offline cache. */
const traces = (page: Page) =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return JSON.stringify([localStorage, kept.flat().map(({ url }) => url)]);
  });

const expectKeptOffline = (page: Page, id: string) => expect.poll(() => traces(page)).toContain(`/api/puzzles/${id}`);

async function playTyped(page: Page, url: string, topic: string): Promise<string> {
  await page.goto(url);
  await page.getByLabel("Your own topic").fill(topic);
  await typeFirstAnswer(page, await create(page));
  const id = found(page.url().split("/").at(-1));
  await expectKeptOffline(page, id);
  return id;
}

async function erase(page: Page, withMade = false): Promise<void> {
  await button(page, "Erase my data").click();
  if (withMade) await page.getByLabel("Also delete the 1 puzzle that I made").check();
  await button(page, "Erase it").click();
  await expect(page.getByText("Your data has been erased.")).toBeVisible();
}

test("erasing leaves no trace in the browser, and other open tabs write none back", async ({
  page,
  context,
  guard,
  model,
  ownServer,
}) => {
  guard.allow(/status of 404/);
  const { url } = await ownServer(model.flags);
  const id = await playTyped(page, url, TYPED);
  const [front, you] = [await context.newPage(), await context.newPage()];
  await front.goto(url);
  await expect(front.getByRole("button", { pressed: true })).toContainText(["Zorbing"]);
  await you.goto(`${url}/you`);
  await expect(madeByYou(you).getByRole("listitem")).toContainText(["Zorbing"]);
  await erase(you);

  await expect(grid(page)).toHaveText("");
  await button(front, "Animals").click();
  await page.getByRole("link", { name: "Puzzles", exact: true }).click();
  await page.reload();
  expect(await traces(you)).not.toMatch(new RegExp(`${id}|zorbing`, "i"));
});

test("a tab that slept through an erasure saves nothing of what came before", async ({ page, context, open }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const opened = await open(USUAL.sudoku);
  const fresh = await boardState(page);
  await ONE_MOVE.sudoku(page, opened);
  await expectKeptOffline(page, opened.id);
  const you = await context.newPage();
  await you.goto("/you");
  await erase(you);
  await page.goto("/maze");
  expect(await traces(you)).not.toContain(opened.id);
  await page.goBack();
  await expect.poll(() => boardState(page)).toBe(fresh);
});

test("what was made with recording off goes with an erasure only if that is asked for", async ({
  page,
  request,
  model,
  ownServer,
}) => {
  const { url } = await ownServer(model.flags);
  await page.goto(`${url}/you`);
  await page.getByLabel("Record my play").uncheck();
  const id = await playTyped(page, url, TYPED);
  await goToYou(page);
  await erase(page);
  await expect(madeByYou(page).getByRole("listitem")).toHaveCount(1);
  await erase(page, true);
  await expect(madeByYou(page).getByRole("listitem")).toHaveCount(0);
  expect((await request.get(`${url}/api/puzzles/${id}`)).status()).toBe(404);
});

test("a puzzle on a typed topic is deleted from You, even where the server does not learn", async ({
  page,
  guard,
  model,
  ownServer,
}) => {
  guard.allow(/status of 404|net::ERR_/);
  const server = await ownServer([...model.flags, "--learning", "off"]);
  const id = await playTyped(page, server.url, TYPED);
  await page.reload();
  await page.getByRole("link", { name: "You", exact: true }).click();
  await button(page, "Delete Zorbing").click();
  await expectAccessible(page);

  // The offline copy must not pass for the server's answer.
  await server.stop();
  await button(page, "Delete it").click();
  await expect(page.getByRole("alert")).toContainText("The server cannot be reached");
  await server.restart();
  await button(page, "Try again").click();
  await expect(madeByYou(page).getByRole("listitem")).toHaveCount(0);
  await expect.poll(() => traces(page)).not.toContain(id);
  await page.goBack();
  await expect(heading(page)).toHaveText(GONE);
});

test("a puzzle that was deleted elsewhere leaves the offline cache once the server says so", async ({
  page,
  request,
  guard,
  createPuzzle,
}) => {
  guard.allow(/status of 404/);
  const { id, delete_token } = await createPuzzle(USUAL.sudoku);
  await page.goto(`/p/${id}`);
  await expectKeptOffline(page, id);
  await goToYou(page);
  await request.delete(`/api/puzzles/${id}`, { headers: { Authorization: `Bearer ${delete_token}` } });
  await page.goBack();
  await expect(heading(page)).toHaveText(GONE);
  await expect.poll(() => traces(page)).not.toContain(`/api/puzzles/${id}`);
});

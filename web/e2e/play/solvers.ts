import type { Page } from "@playwright/test";
import type { Kind } from "../../src/api/types";
import type { Entry } from "../../src/kinds/crossword/types";
import { layOut } from "../../src/kinds/fillin/layout";
import type { Placement } from "../../src/kinds/wordsearch/types";
import { markByKeys, markByTouch, runsOf, starsOf } from "./marks";
import { between, dragFinger, middleOf, type Drag, type Spot } from "./pointers";
import { boardState, button, cell, currentLabel, found, lastMove, tabToBoard, type Opened } from "./support";

type Solvers = { [K in Kind]: (page: Page, opened: Opened<K>) => Promise<void> };

export function clueOf(page: Page, { dir, number }: Entry) {
  return page.getByRole("list", { name: dir }).locator(`[value="${number}"]`).getByRole("button");
}

export function endsOf({ word, row, col, dr, dc }: Placement): [[number, number], [number, number]] {
  const steps = Array.from(word).length - 1;
  return [
    [row, col],
    [row + steps * dr, col + steps * dc],
  ];
}

export async function spotsOn(page: Page, placement: Placement): Promise<Spot[]> {
  const [first, last] = endsOf(placement);
  return between(await middleOf(cell(page, ...first)), await middleOf(cell(page, ...last)));
}

/** Where cells of a maze are in the window. */
export function mazeSpots(page: Page, { aids }: Opened<"maze">, cells: number[]): Promise<Spot[]> {
  const centres = new Map(found(aids.maze).cells.map(({ cell, centre }) => [cell, centre]));
  return page.getByTestId("maze").evaluate(
    (svg: SVGSVGElement, points) =>
      points.map(([atX, atY]) => {
        const { x, y } = new DOMPoint(atX, atY).matrixTransform(svg.getScreenCTM() ?? undefined);
        return { x, y };
      }),
    cells.map((number) => found(centres.get(number))),
  );
}

export async function dragThroughMaze(page: Page, opened: Opened<"maze">, drag: Drag): Promise<void> {
  await page.getByTestId("maze").scrollIntoViewIfNeeded();
  await drag(page, await mazeSpots(page, opened, opened.puzzle.solution));
}

/** Presses the arrow nearest to each step, and a second one where the maze asks which of two ways is meant. */
export async function steerThroughMaze(page: Page, { puzzle, aids }: Opened<"maze">, cells: number[]): Promise<void> {
  const centres = new Map(found(aids.maze).cells.map(({ cell, centre }) => [cell, centre]));
  for (const [index, next] of cells.slice(1).entries()) {
    const [from, to] = [found(centres.get(found(cells[index]))), found(centres.get(next))];
    const [x, y] = [to[0] - from[0], to[1] - from[1]];
    const [sideways, upright] = [x > 0 ? "ArrowRight" : "ArrowLeft", y > 0 ? "ArrowDown" : "ArrowUp"];
    const isSideways = Math.abs(x) > Math.abs(y);
    await page.keyboard.press(isSideways ? sideways : upright);
    const isAsked = puzzle.shape !== "rect" && (await lastMove(page).textContent())?.startsWith("Two ways");
    if (isAsked) await page.keyboard.press(isSideways ? upright : sideways);
  }
}

/** Moves a grid's cursor by arrows, a row or column at a time. */
async function arrowTo(page: Page, [row, col]: [number, number]): Promise<void> {
  const [, atRow, atCol] = found(/^Row (\d+), column (\d+)/.exec(found(await currentLabel(page))));
  const [down, along] = [row + 1 - Number(atRow), col + 1 - Number(atCol)];
  for (let step = 0; step < Math.abs(down); step++) await page.keyboard.press(down > 0 ? "ArrowDown" : "ArrowUp");
  for (let step = 0; step < Math.abs(along); step++) await page.keyboard.press(along > 0 ? "ArrowRight" : "ArrowLeft");
}

type OfDigits = Opened<"sudoku"> | Opened<"kakuro"> | Opened<"calcudoku">;

export function blanksOf({ puzzle }: OfDigits) {
  const givens = "givens" in puzzle ? puzzle.givens : [];
  return puzzle.solution.flatMap((digits, row) =>
    digits.flatMap((digit, col) => (digit > 0 && !givens[row]?.[col] ? [{ row, col, digit }] : [])),
  );
}

async function typeDigits(page: Page, opened: OfDigits): Promise<void> {
  await tabToBoard(page);
  for (const [step, { digit }] of blanksOf(opened).entries()) {
    if (step > 0) await page.keyboard.press("Enter");
    await page.keyboard.type(String(digit));
  }
}

async function tapDigits(page: Page, opened: OfDigits): Promise<void> {
  const keys = page.getByRole("group", { name: "Digits" }).getByRole("button");
  for (const { row, col, digit } of blanksOf(opened)) {
    await cell(page, row, col).tap();
    await keys.nth(digit - 1).tap();
  }
}

async function typeOneDigit(page: Page): Promise<void> {
  await tabToBoard(page);
  await page.keyboard.press("1");
}

/** The entry whose clue a crossword is showing. */
async function shownEntry(page: Page, { puzzle }: Opened<"crossword">): Promise<Entry> {
  const shown = found(await page.getByRole("group", { name: "Current clue" }).textContent()).toLowerCase();
  return found(puzzle.entries.find(({ number, dir }) => shown.startsWith(`${number} ${dir}`)));
}

/** The first square of each letter that a codeword does not give, in reading order. */
export function lettersToFind({ puzzle: { grid, given } }: Opened<"codeword">) {
  return grid
    .flatMap((letters, row) => letters.flatMap((letter, col) => (letter ? { row, col, letter } : [])))
    .filter(({ letter }, at, all) => !given.includes(letter) && all.findIndex((each) => each.letter === letter) === at);
}

/** The letters that a cryptogram does not give, in reading order, each with the one that stands for it. */
function lettersInCode({ puzzle: { text, cipher, given } }: Opened<"cryptogram">) {
  const plain = text.toUpperCase();
  return [...new Set(plain.match(/[A-Z]/g))]
    .filter((letter) => !given.includes(letter))
    .map((letter) => ({ letter, symbol: cipher.charAt(plain.indexOf(letter)) }));
}

/** A fill-in's slots that still have an empty square at their turn, in the order that Enter visits them. */
function slotsToFill({ puzzle }: Opened<"fillin">) {
  const { slots, squares, answers, given } = layOut(puzzle);
  const filled = new Set(given);
  return slots.flatMap((slot) => {
    if (slot.squares.every((square) => filled.has(square))) return [];
    for (const square of slot.squares) filled.add(square);
    const word = slot.squares.map((square) => answers[square]).join("");
    return { word, direction: slot.direction, place: found(squares[found(slot.squares[0])]).place };
  });
}

/** Each solves a fresh puzzle with no pointer at all. */
export const BY_KEYBOARD: Solvers = {
  async crossword(page, opened) {
    await tabToBoard(page);
    for (let left = opened.puzzle.entries.length; left > 0; left--) {
      await page.keyboard.press("Home");
      await page.keyboard.type((await shownEntry(page, opened)).word.toLowerCase());
      await page.keyboard.press("Enter");
    }
  },
  async wordsearch(page, { puzzle }) {
    await tabToBoard(page);
    for (const end of puzzle.placements.flatMap(endsOf)) {
      await arrowTo(page, end);
      await page.keyboard.press("Enter");
    }
  },
  async scramble(page, { puzzle }) {
    await tabToBoard(page);
    for (const { word, given } of puzzle.items) await page.keyboard.type(word.slice(given).toLowerCase());
  },
  async sudoku(page, opened) {
    await tabToBoard(page);
    for (const { row, col, digit } of blanksOf(opened)) {
      await arrowTo(page, [row, col]);
      await page.keyboard.press(String(digit));
    }
  },
  kakuro: typeDigits,
  calcudoku: typeDigits,
  async maze(page, opened) {
    await tabToBoard(page);
    await steerThroughMaze(page, opened, opened.puzzle.solution);
  },
  async cryptogram(page, opened) {
    await tabToBoard(page);
    for (const [step, { letter }] of lettersInCode(opened).entries()) {
      if (step > 0) await page.keyboard.press("Enter");
      await page.keyboard.press(letter.toLowerCase());
    }
  },
  nonogram: (page, opened) => markByKeys(page, runsOf(opened)),
  starbattle: (page, opened) => markByKeys(page, starsOf(opened)),
  async codeword(page, opened) {
    await tabToBoard(page);
    for (const [step, { letter }] of lettersToFind(opened).entries()) {
      if (step > 0) await page.keyboard.press("Enter");
      await page.keyboard.press(letter.toLowerCase());
    }
  },
  async fillin(page, opened) {
    await tabToBoard(page);
    for (const [step, { word }] of slotsToFill(opened).entries()) {
      if (step > 0) await page.keyboard.press("Enter");
      await page.keyboard.type(word.toLowerCase());
    }
  },
};

/** Each solves a fresh puzzle with one finger. */
export const BY_TOUCH: Solvers = {
  async crossword(page, opened) {
    const { puzzle } = opened;
    const keyboard = page.getByRole("group", { name: "Keyboard" });
    const empty = new Set(
      puzzle.grid.flatMap((letters, row) => letters.flatMap((letter, col) => (letter ? `${row} ${col}` : []))),
    );
    await clueOf(page, found(puzzle.entries[0])).tap();
    while (empty.size > 0) {
      const { word, row, col, dir } = await shownEntry(page, opened);
      const places = Array.from(word, (_, step) => (dir === "down" ? `${row + step} ${col}` : `${row} ${col + step}`));
      const start = places.findIndex((place) => empty.has(place));
      for (const [step, letter] of Array.from(word).entries()) {
        if (step >= start && empty.size > 0) await keyboard.getByRole("button", { name: letter, exact: true }).tap();
        empty.delete(found(places[step]));
      }
      if (empty.size > 0) await button(page, "Next clue").tap();
    }
  },
  async wordsearch(page, { puzzle }) {
    await page.getByRole("grid").scrollIntoViewIfNeeded();
    for (const placement of puzzle.placements) await dragFinger(page, await spotsOn(page, placement));
  },
  async scramble(page, { puzzle }) {
    for (const [row, { word, given }] of puzzle.items.entries()) {
      for (const letter of Array.from(word).slice(given)) {
        await page
          .locator(`[aria-label^="Row ${row + 1},"][aria-label$="tile ${letter}"]`)
          .first()
          .tap();
      }
    }
  },
  sudoku: tapDigits,
  kakuro: tapDigits,
  calcudoku: tapDigits,
  maze: (page, opened) => dragThroughMaze(page, opened, dragFinger),
  async cryptogram(page, opened) {
    for (const { symbol, letter } of lettersInCode(opened)) {
      await page.locator(`[aria-label*=", code ${symbol},"]`).first().tap();
      await button(page, letter).tap();
    }
  },
  nonogram: (page, opened) => markByTouch(page, runsOf(opened)),
  starbattle: (page, opened) => markByTouch(page, starsOf(opened)),
  async codeword(page, opened) {
    for (const { row, col, letter } of lettersToFind(opened)) {
      await cell(page, row, col).tap();
      await button(page, letter).tap();
    }
  },
  async fillin(page, opened) {
    for (const { word, direction, place } of slotsToFill(opened)) {
      await cell(page, ...place).tap();
      if (
        !found(await currentLabel(page))
          .toLowerCase()
          .includes(direction)
      )
        await cell(page, ...place).tap();
      await button(page, `${word}, fits`).tap();
    }
  },
};

/** Each makes one change to a fresh puzzle, by keyboard, that is one step to undo. */
export const ONE_MOVE: Solvers = {
  async crossword(page) {
    await tabToBoard(page);
    await page.keyboard.press("q");
  },
  wordsearch: (page, opened) =>
    BY_KEYBOARD.wordsearch(page, {
      ...opened,
      puzzle: { ...opened.puzzle, placements: opened.puzzle.placements.slice(0, 1) },
    }),
  async scramble(page, { puzzle }) {
    const { word, given } = found(puzzle.items[0]);
    await tabToBoard(page);
    await page.keyboard.press(word.charAt(given));
  },
  sudoku: typeOneDigit,
  kakuro: typeOneDigit,
  calcudoku: typeOneDigit,
  async maze(page, opened) {
    await tabToBoard(page);
    await steerThroughMaze(page, opened, opened.puzzle.solution.slice(0, 2));
  },
  async cryptogram(page, opened) {
    await tabToBoard(page);
    await page.keyboard.press(found(lettersInCode(opened)[0]).letter);
  },
  nonogram: (page) => markByKeys(page, [{ row: 0, col: 0, length: 1 }]),
  starbattle: (page) => markByKeys(page, [{ row: 0, col: 0, length: 1 }]),
  async codeword(page, opened) {
    await tabToBoard(page);
    await page.keyboard.press(found(lettersToFind(opened)[0]).letter);
  },
  async fillin(page, opened) {
    await tabToBoard(page);
    // A given letter is passed over, and is no step.
    const before = await boardState(page);
    for (const letter of found(slotsToFill(opened)[0]).word) {
      if ((await boardState(page)) === before) await page.keyboard.press(letter);
    }
  },
};

/** Runs the one for this puzzle's kind. */
export function play<K extends Kind>(solvers: Solvers, page: Page, kind: K, opened: Opened<K>): Promise<void> {
  return solvers[kind](page, opened);
}

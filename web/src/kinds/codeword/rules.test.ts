import { expect, test } from "vitest";
import { playing, session } from "../../play/fixtures/playing";
import { codeOf } from "./code";
import { codeRules } from "../../play/code/rules";
import { CODEWORD } from "./sample";

const rules = codeRules(codeOf(CODEWORD));
const after = playing(rules);
const type = (letter: string) => ({ type: "type", letter }) as const;
const pick = (square: number) => ({ type: "pick", square }) as const;
const [NEXT, HINT, CHECK] = [{ type: "next" }, { type: "hint" }, { type: "check" }] as const;

test("a letter goes to the square's number, and Backspace takes it back", () => {
  expect(after(type("A")).work.letters).toEqual(["", "C", "A", ""]);
  expect(after(type("A"), pick(3), { type: "backspace" }).work).toEqual(rules.start.work);
});

test("a letter stands for one number only", () => {
  const { work, note } = after(type("T"), NEXT, type("T"));
  expect([work.letters, note]).toEqual([["", "C", "", "T"], "T moved from 3 to 4."]);
});

test("given letters stay, and letters from outside the code are ignored", () => {
  for (const play of [
    after(type("C")),
    after(type("7")),
    after(pick(0), type("A")),
    after(pick(0), { type: "clear" }),
  ]) {
    expect(play.work).toBe(rules.start.work);
  }
});

test("arrows pass over blocks", () => {
  expect(after({ type: "arrow", step: [1, 0] }).view.square).toBe(6);
});

test("a hint takes its letter from a wrong number, and then moves on", () => {
  const { play, hints, errors } = session(rules, pick(2), type("A"), pick(1), HINT);
  expect([play.work.letters, hints, errors]).toEqual([["", "C", "A", ""], 1, 1]);
  expect(after(HINT, HINT).work.revealed).toEqual([2, 3]);
});

test("a check marks letters until they change", () => {
  expect(after(type("O"), CHECK)).toMatchObject({ work: { checked: [2] }, note: "1 letter is wrong." });
  expect(after(type("O"), CHECK, type("A")).work.checked).toEqual([]);
});

test("a full code is the end only if it is right", () => {
  expect(after(type("T"), NEXT, type("A"), NEXT, type("O")).note).toMatch(/full, but/);
  expect(rules.outcome(after(type("A"), NEXT, type("T"), NEXT, type("O")).work)).toBe("solved");
});

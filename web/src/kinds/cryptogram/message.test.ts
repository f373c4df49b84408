import { expect, test } from "vitest";
import { codeRules } from "../../play/code/rules";
import { playing } from "../../play/fixtures/playing";
import { messageOf } from "./message";
import { CRYPTOGRAM } from "./sample";

const message = messageOf(CRYPTOGRAM);
const rules = codeRules(message);
const after = playing(rules);
const type = (letter: string) => ({ type: "type", letter }) as const;
const NEXT = { type: "next" } as const;

test("punctuation stays with its word, and is no square", () => {
  expect(message.words).toEqual([[0, 1, "'", 2], [3], [4, 5, 6, 7, "."]]);
  expect(message.blankOf).toEqual([0, 1, 2, 3, 1, 4, 2, 1]);
});

test("any letter may be tried, but not for itself", () => {
  expect(after(type("Z"))).toMatchObject({ note: "Z is in every Q.", newErrors: 1 });
  expect(after(type("Q"))).toMatchObject({ work: rules.start.work, note: "No letter stands for itself." });
});

test("Left and Right go by letters, and Up and Down by words", () => {
  const { stepFrom } = message;
  expect([stepFrom(2, [0, 1]), stepFrom(0, [0, -1]), stepFrom(7, [0, 1])]).toEqual([3, 0, 7]);
  expect([stepFrom(1, [1, 0]), stepFrom(6, [-1, 0]), stepFrom(6, [1, 0])]).toEqual([3, 3, 6]);
});

test("a hint names the letter in code, and the right letters solve it", () => {
  expect(after({ type: "hint" }).note).toBe("Q is I.");
  expect(rules.outcome(after(type("I"), NEXT, type("T"), NEXT, type("A"), NEXT, type("E")).work)).toBe("solved");
});

test("letters outside A to Z have keys", () => {
  const keysOf = (text: string, cipher: string) => messageOf({ ...CRYPTOGRAM, text, cipher }).alphabet.join("");
  expect(keysOf("Año", "XBÑ")).toMatch(/^A.{24}ZÑ$/);
  expect(keysOf("An\u0303o", "XBÑ")).toMatch(/^A.{24}ZÑ$/);
  expect(keysOf("да", "ЯБ")).toBe("АБДЯ");
});

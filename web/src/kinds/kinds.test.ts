// What every kind's folder must hold, and that no other code knows a kind.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { optionsOf } from "../home/choices";
import { optionKeys, sectionKeys } from "../make/keys";
import { makeDefinitionOf } from "./forMake";
import { KINDS, partOf } from "./names";
import { definitionOf } from "./registry";

const GAMES = import.meta.glob("./*/Game.tsx", { eager: true, import: "default" });
const SRC = join(import.meta.dirname, "..");
const SOURCES = Object.fromEntries(
  readdirSync(SRC, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(tsx?|css)$/.test(path) && !/\.test\.|fixtures\/|schema\.d\.ts/.test(path))
    .map((path) => [path, readFileSync(join(SRC, path), "utf8")]),
);
const folderOf = (path: string) => /^kinds\/([^/]+)\//.exec(path)?.[1];

test("there is a folder for each kind, and no other", () => {
  expect(new Set(Object.keys(SOURCES).flatMap((path) => folderOf(path) ?? []))).toEqual(new Set(KINDS));
});

describe.each(KINDS)("%s", (kind) => {
  const has = (name: string) => sectionKeys(kind).some((key) => key.name === name);

  test("has a game", () => {
    expect(partOf(GAMES, kind)).toBeTypeOf("function");
  });

  test("describes its words if, and only if, it takes some", () => {
    const { words } = definitionOf(kind);
    expect([words !== undefined, makeDefinitionOf(kind).words !== undefined]).toEqual([has("words"), has("words")]);
    // A kind that can list clues in place of its words has no use for them otherwise.
    if (has("write_clues") && !has("show")) expect(words?.clues).not.toBe("unused");
  });

  test("has options that start on one of their choices, with a hint for all of those or none", () => {
    const options = optionsOf(kind);
    // It is where "For you" is offered.
    expect(options.map(({ name }) => name)).toContain("difficulty");
    for (const { name, choices, initial, hint } of options) {
      expect(
        choices.map(({ value }) => value),
        name,
      ).toContain(initial);
      if (typeof hint === "object") expect(Object.keys(hint), name).toEqual(choices.map(({ value }) => String(value)));
    }
  });

  test("asks from its front page only for keys that it has", () => {
    const picked = Object.fromEntries(optionsOf(kind).map(({ name, initial }) => [name, initial]));
    const keys = definitionOf(kind).keysFor?.(picked, { width: 360, height: 740 }) ?? picked;
    expect(Object.keys(keys).filter((name) => !has(name))).toEqual([]);
  });

  test("names only its own fields to Make", () => {
    const { sectionKeys, hints, placeholders, sentenceKeys = [], ownInput, words } = makeDefinitionOf(kind);
    const named = [
      ...sectionKeys,
      ...sentenceKeys,
      ...(ownInput?.keys ?? []),
      ...(words?.puzzleKeys ?? []),
      ...Object.keys({ ...hints, ...placeholders, ...ownInput?.placeholders }),
    ];
    expect(optionKeys(kind).map(({ name }) => name)).toEqual(expect.arrayContaining(named));
  });

  test("is named by no shared code, and imported by nothing outside its folder", () => {
    const naming = Object.entries(SOURCES).filter(([path, source]) => {
      if (folderOf(path) === kind) return false;
      return source.includes(`/${kind}/`) || (folderOf(path) === undefined && source.includes(`"${kind}"`));
    });
    expect(naming.map(([path]) => path)).toEqual([]);
  });
});

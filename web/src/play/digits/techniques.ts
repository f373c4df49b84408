// The words of a hint.
import { capitalised } from "../../ui/text";
import { cageWord, nameOfCage, sumOf } from "./cages";
import { everyDigit } from "./candidates";
import type { Advice } from "./hints";
import { areSame } from "./reasons";
import { housesMaking, placeOf, type Sheet } from "./sheet";
import type { Elimination, Technique } from "./types";

const AND = new Intl.ListFormat("en-GB");
const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });

type Wording = readonly [name: string, meaning: string];

function wordingOf(sheet: Sheet, technique: Technique, pattern: number[]): Wording {
  const anyHouse = OR.format(new Set(sheet.houses.map(({ name }) => name))) || cageWord(sheet);
  const house = sheet.houses.find(({ cells }) => areSame(cells, pattern))?.name;
  const cage = sheet.cages.find(({ cells }) => pattern.every((cell) => cells.includes(cell)));
  const word = cageWord(sheet);
  const [ofCage, target] = cage ? [`the ${nameOfCage(sheet, cage)}`, cage.target] : [`the ${word}`, "its total"];
  const whole = sumOf(everyDigit(sheet.highest));
  const rest = sumOf(pattern.map((cell) => sheet.solution[cell] ?? 0));
  const totalled = (compared: string): Wording => [
    `the rule of ${whole}`,
    `each ${anyHouse} adds up to ${whole}. Comparing ${compared} shows that ${pattern.length > 1 ? "these cells add up to" : "this cell is"} ${rest}`,
  ];
  const lastOfCage =
    pattern.length > 1
      ? `${ofCage} has only one blank, and only one digit there makes ${target}`
      : "a cage of one cell holds its own number";
  const arranged: Wording = [ofCage, `no way of making ${target} with the candidates left puts these digits there`];
  const wordings: Record<Technique, Wording> = {
    "last-cell": ["last cell", house ? `this ${house} has only one blank` : lastOfCage],
    "one-way-scan": [
      "scanning",
      `the rows alone, or the columns alone, leave a digit one place in this ${house ?? ""}`,
    ],
    "single-in-box": [`hidden single in a ${house ?? ""}`, `a digit has only one place in this ${house ?? ""}`],
    "single-in-line": ["hidden single in a line", `a digit has only one place in this ${house ?? ""}`],
    "single-in-cage": [`hidden single in a ${word}`, `${ofCage} needs a digit that has only one place in it`],
    "direct-locked": [
      "direct locked candidates",
      "a digit is confined to the marked cells, which leaves it one place nearby",
    ],
    "direct-hidden-pair": ["direct hidden pair", "two digits must share two cells, which leaves a third one place"],
    "naked-single": ["naked single", "only one digit can still go in this cell"],
    "cage-combination": [ofCage, `only some sets of digits can still make ${target}`],
    "cage-arrangement": arranged,
    "long-arrangement": arranged,
    "cage-digit": [ofCage, `every way of making ${target} uses a digit whose places there all lie in one ${anyHouse}`],
    "house-total": totalled("one with its cages"),
    "band-total": totalled("one or more with their cages"),
    "locked-candidates": ["locked candidates", `a digit’s places in one ${anyHouse} all lie in another`],
    "naked-subset": ["a naked pair or triple", "two or three cells have only as many candidates between them"],
    "hidden-subset": ["a hidden pair or triple", "two or three digits have only as many places between them"],
    fish: [
      "an X-wing or swordfish",
      "a digit’s places in some rows lie in only as many columns, or the other way round",
    ],
    "two-strong-links": ["a skyscraper, kite or empty rectangle", "two linked pairs of places rule a digit out"],
    wing: ["an XY- or XYZ-wing", "three linked cells rule a digit out"],
    "unique-rectangle": ["a unique rectangle", "four cells must not be left with two digits that could be swapped"],
  };
  return wordings[technique];
}

/** Names the technique that places a digit, and keeps the digit back. */
export function describeHint(sheet: Sheet, { technique, pattern, steps }: Advice): string {
  if (!technique)
    return "No single is left to find. Try a candidate in this cell and follow it through, or fill it in.";
  const [name, meaning] = wordingOf(sheet, technique, pattern);
  const last = `${capitalised(name)}: ${meaning}.`;
  if (steps.length === 0) return last;
  return `First rule out candidates, as in the ${steps.length === 1 ? "step" : `${steps.length} steps`} below. ${last}`;
}

/** Says where a pattern is and what it rules out. A cell is written as R2C5, for row 2, column 5. */
export function describeStep(sheet: Sheet, { technique, pattern, ruled_out }: Elimination): string {
  const named = (cells: number[]) =>
    AND.format(cells.map((cell) => placeOf(sheet.size, cell)).map(([row, col]) => `R${row + 1}C${col + 1}`));
  // Digits that leave the same cells are said together.
  const leaving = new Map<string, string[]>();
  for (const digit of everyDigit(sheet.highest)) {
    const cells = named(ruled_out.filter(([, gone]) => gone === digit).map(([cell]) => cell));
    if (cells) leaving.set(cells, [...(leaving.get(cells) ?? []), String(digit)]);
  }
  const losses = [...leaving].map(([cells, digits]) => `${AND.format(digits)} from ${cells}`);
  const [name, meaning] = wordingOf(sheet, technique, pattern);
  const isOfCage = /^(cage|long)-/.test(technique);
  const houses = housesMaking(sheet, pattern).map(({ name, cells: [first = 0] }) => {
    const [row, col] = placeOf(sheet.size, first);
    return name === "row"
      ? `row ${row + 1}`
      : name === "column"
        ? `column ${col + 1}`
        : `the ${name} of ${named([first])}`;
  });
  const where =
    houses.length > 0 && !isOfCage
      ? `in ${AND.format(houses)}`
      : `at ${named(isOfCage ? [Math.min(...pattern)] : pattern)}`;
  return `${capitalised(name)} ${where}: ${meaning}. Rule out ${losses.join("; ")}.`;
}

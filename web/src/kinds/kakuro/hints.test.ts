import { expect, test } from "vitest";
import { faultsOnTheWay } from "../../play/digits/fixtures/faults";
import type { Hint } from "../../play/digits/types";
import HARD from "./fixtures/hard.json";
import { kakuroSheet } from "./sheet";
import type { Kakuro } from "./types";

test("a hard kakuro's hints are true, in their own order and out of it", () => {
  const { puzzle, hints } = HARD as unknown as { puzzle: Kakuro; hints: Hint[] };
  expect(faultsOnTheWay(kakuroSheet(puzzle), hints, 3)).toEqual([]);
});

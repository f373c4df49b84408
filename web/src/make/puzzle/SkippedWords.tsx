import type { Diagnostic, Skipped } from "../../api/types";
import { FixButton, useDiagnostics } from "../../diagnostics/useDiagnostics";
import { fixLabel } from "../../diagnostics/wording";
import { makeDefinitionOf } from "../../kinds/forMake";
import { nounOf } from "../../kinds/names";
import { Notice } from "../../ui";
import { counted } from "../../ui/text";
import type { PuzzleAction } from "../draft/puzzle";
import type { PuzzleDraft } from "../draft/schema";
import { Bullets } from "../form/Bullets";
import { puzzleKeys } from "../keys";
import { skipLines } from "./skips";

interface SkippedWordsProps {
  skipped: Skipped[];
  /** The server's warnings about them, for their fixes. */
  diagnostics: Diagnostic[];
  /** A size at which more of them fit, if not all. */
  betterSize: number | undefined;
  draft: PuzzleDraft;
  onFix: (...actions: PuzzleAction[]) => void;
}

/** Each button changes the draft and makes the puzzle again. */
export function SkippedWords({ skipped, diagnostics, betterSize: size, draft, onFix }: SkippedWordsProps) {
  const { fixButtons } = useDiagnostics();
  if (skipped.length === 0) return null;
  const { kind, options } = draft;
  const fixes = fixButtons(...diagnostics);
  const others: [label: string, ...actions: PuzzleAction[]][] = [];
  if (!fixes && size !== undefined) {
    others.push([fixLabel({ key: "size", value: size }, kind), { type: "optionsChanged", change: { size } }]);
  }
  for (const { name, takes } of puzzleKeys(kind)) {
    if (takes.type === "mask" && options[name] !== undefined) {
      others.push(["Do without the shape", { type: "optionsChanged", change: { [name]: undefined } }]);
    }
  }
  const instead = makeDefinitionOf(kind).words?.lessStrictKind;
  if (instead && size === undefined) {
    // It is made of the words as they stand, so they must not be read another way afterwards.
    const keepWords: PuzzleAction = { type: "words", action: { type: "editingBegan" } };
    others.push([`Make a ${nounOf(instead)} instead`, keepWords, { type: "kindChosen", kind: instead }]);
  }
  others.push([
    skipped.length === 1 ? "Take it off the list" : "Take them off the list",
    { type: "words", action: { type: "wordsLeftOut", words: skipped.map(({ word }) => word) } },
  ]);

  const buttons = [
    fixes,
    others.map(([label, ...actions]) => <FixButton key={label} label={label} apply={() => onFix(...actions)} />),
  ];
  return (
    <Notice tone="warn" title={`${counted(skipped.length, "word was", "words were")} left out`} actions={buttons}>
      <Bullets items={skipLines(skipped)} />
    </Notice>
  );
}

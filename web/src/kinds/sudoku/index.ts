import type { KindDefinition } from "../definition";
import { Art } from "./Art";

export default {
  icon: "M4 4h16v16H4zM9 8.5h6L11 16",
  family: "digits",
  heading: "Sudoku Generator",
  lead: "One solution, and hints that teach the next step.",
  Art,
  options: [
    {
      name: "variant",
      hint: {
        classic: "Rows, columns and boxes.",
        killer: "Dashed cages add up to their totals.",
        diagonal: "Both long diagonals hold every digit too.",
        jigsaw: "Winding regions take the place of the boxes.",
      },
    },
    {
      name: "size",
      allows: (size, { variant }) => variant === "classic" || size === 6 || size === 9,
      hint: ({ size }) => `Digits from 1 to ${String(size)}.`,
    },
    {
      name: "difficulty",
      allows: (difficulty, { variant }) => variant === "classic" || difficulty !== "expert",
      hint: {
        easy: "A gentle start, with the simplest steps.",
        medium: "It takes a closer look, and never a guess.",
        hard: "It takes patience, and never a guess.",
        expert: "Beyond the usual techniques.",
      },
    },
  ],
  whileMaking: "Searching for a grid with one solution, at that difficulty…",
  whileFetching: "Solving it step by step, for your hints…",
} satisfies KindDefinition;

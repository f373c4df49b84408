import type { KindDefinition } from "../definition";
import { sideOption } from "../sizes";
import { Art } from "./Art";

export default {
  icon: "M4 7h6M7 4v6M14 7h6M4.8 14.8l4.4 4.4M9.2 14.8l-4.4 4.4M14 17h6M17 14v.1M17 20v-.1",
  family: "digits",
  heading: "Calcudoku Generator",
  lead: "Arithmetic in cages, with the operations that you choose.",
  Art,
  options: [
    sideOption([4, 5, 6, 7, 8, 9], 6, ({ size }) => `Digits from 1 to ${String(size)}.`),
    {
      name: "operations",
      hint: {
        all: "All four operations.",
        add: "Addition only.",
        "add-subtract": "Addition and subtraction.",
        multiply: "Multiplication only.",
        "multiply-divide": "Multiplication and division.",
      },
    },
    {
      name: "difficulty",
      hint: {
        easy: "Cages that few sets of digits can fill.",
        medium: "It takes a closer look, and never a guess.",
        hard: "It takes patience, and never a guess.",
      },
    },
  ],
  whileMaking: "Searching for cages with one solution, at that difficulty…",
  whileFetching: "Solving it step by step, for your hints…",
} satisfies KindDefinition;

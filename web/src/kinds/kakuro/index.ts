import type { KindDefinition } from "../definition";
import { sideOption } from "../sizes";
import { Art } from "./Art";

export default {
  icon: "M4 4h16v16H4zM4 4l16 16M13.5 8.5h4M15.5 6.5v4M6.5 15.5h4",
  family: "digits",
  heading: "Kakuro Generator",
  lead: "A crossword of sums, with one solution and never a guess.",
  Art,
  options: [
    sideOption(
      [6, 8, 10, 12, 14, 16],
      10,
      ({ size }) => `${String(size)} × ${String(size)}, counting the clues at the edge.`,
    ),
    {
      name: "difficulty",
      hint: {
        easy: "Sums that few sets of digits can make.",
        medium: "It takes a closer look at how runs cross.",
        hard: "It takes patience, and pencil marks.",
      },
    },
  ],
  whileMaking: "Searching for sums with one solution, at that difficulty…",
  whileFetching: "Solving it step by step, for your hints…",
} satisfies KindDefinition;

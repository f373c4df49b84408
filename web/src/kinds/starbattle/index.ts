import type { KindDefinition } from "../definition";
import { Art } from "./Art";

export default {
  icon: "M4 4h16v16H4zM12 7.5l1.4 2.9 3.1.4-2.2 2.2.5 3.2-2.8-1.5-2.8 1.5.5-3.2-2.2-2.2 3.1-.4z",
  heading: "Star Battle Generator",
  lead: "Stars in every row, column and region, and no two touch.",
  Art,
  options: [
    {
      name: "size",
      own: { label: "Size", choices: [6, 7, 8, 9, 10].map((value) => ({ value, label: String(value) })) },
      initial: 8,
      hint: ({ size }) =>
        `${String(size)} × ${String(size)}, with ${size === 10 ? "two stars" : "one star"} in each line.`,
    },
    {
      name: "difficulty",
      hint: {
        easy: "One region or line at a time is enough.",
        medium: "It takes a closer look, and never a guess.",
        hard: "Several regions must be weighed together.",
      },
    },
  ],
  whileMaking: "Shaping regions with one solution…",
} satisfies KindDefinition;

import type { KindDefinition } from "../definition";
import { Art } from "./Art";

export default {
  icon: "M9 9h11v11H9zM14.5 9v11M9 14.5h11M11.8 4v2M17.2 4v2M4 11.8h2M4 17.2h2",
  heading: "Nonogram Generator",
  lead: "Fill the squares that the numbers call for, and a picture appears.",
  Art,
  options: [
    {
      name: "size",
      own: { label: "Size", choices: [10, 15, 20, 25, 30].map((value) => ({ value, label: String(value) })) },
      initial: 10,
      hint: ({ size }) => `${String(size)} × ${String(size)} squares.`,
    },
    {
      name: "difficulty",
      hint: {
        easy: "Most lines give something away at once.",
        medium: "Rows and columns must help each other.",
        hard: "A few squares at a time, and never a guess.",
      },
    },
  ],
  whileMaking: "Drawing a picture that needs no guess…",
} satisfies KindDefinition;

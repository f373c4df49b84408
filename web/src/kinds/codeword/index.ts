import type { KindDefinition } from "../definition";
import { Art } from "./Art";

export default {
  icon: "M4 4h16v16H4zM7 8l1.5-1v4M11 17l3-7 3 7M12 15h4",
  family: "letters",
  heading: "Codeword Generator",
  lead: "Each number stands for a letter. Crack the code, and the words appear.",
  Art,
  options: [
    {
      name: "difficulty",
      hint: {
        easy: "Familiar words, and four letters or more to start.",
        medium: "Three letters or more to start.",
        hard: "Rarer words, and as few as two letters to start.",
      },
    },
  ],
  whileMaking: "Filling a grid with all 26 letters…",
} satisfies KindDefinition;

import type { KindDefinition } from "../definition";
import { Art } from "./Art";

export default {
  icon: "M3.5 14 7 5l3.5 9M4.7 11h4.6M3 19h8M14 19h7M15 7.5a2.5 2.5 0 1 1 3.6 2.2c-.7.4-1.1.8-1.1 1.6M17.5 14v.1",
  family: "letters",
  heading: "Cryptogram Generator",
  lead: "Each letter stands for another. Crack the code, and read the saying.",
  Art,
  options: [
    {
      name: "difficulty",
      hint: {
        easy: "Five letters to start.",
        medium: "Two letters to start.",
        hard: "No letters to start.",
      },
    },
  ],
  whileMaking: "Putting a saying into code…",
} satisfies KindDefinition;

// Builds the page for exported puzzles, and a piece for it with each kind's game.
import { join } from "node:path";
import react from "@vitejs/plugin-react";
import { bundle, WEB } from "./bundle.js";
import { kindsSummary } from "./kinds-summary.js";

/** @typedef {import("vite").Rolldown.OutputChunk} Chunk */

/** The kinds whose own code a chunk holds. */
const kindsIn = (/** @type {Chunk} */ { moduleIds }) => [
  ...new Set(moduleIds.flatMap((id) => /\/src\/kinds\/([^/]+)\//.exec(id.replaceAll("\\", "/"))?.[1] ?? [])),
];

/** Whether a chunk is a whole game that several kinds share, which then goes in the piece of each. */
const isSharedGame = (/** @type {Chunk} */ { moduleIds }) =>
  moduleIds.some((id) => /\/src\/play\/[^/]+\/\w+Game\.tsx$/.test(id.replaceAll("\\", "/")));

/** The frame, with all that games share, and each kind's game apart. */
export async function bundlePlayer() {
  const files = await bundle({
    configFile: false,
    plugins: [react(), kindsSummary()],
    // There is no file to preload, and so none to name.
    define: { "import.meta": "{}" },
    build: {
      write: false,
      assetsInlineLimit: Infinity,
      modulePreload: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: join(WEB, "src/standalone/main.tsx"),
        output: { format: "cjs", dynamicImportInCjs: false, entryFileNames: "[name].js", chunkFileNames: "[name].js" },
      },
    },
  });
  const chunks = files.filter((file) => file.type === "chunk");
  const sheets = new Map(files.flatMap((file) => (file.type === "asset" ? [[file.fileName, file.source]] : [])));

  /** Each after those that it imports, which is the order that their styles must come in. @type {Set<Chunk>} */
  const ordered = new Set();
  const seen = new Set();
  const visit = (/** @type {Chunk} */ chunk) => {
    if (seen.has(chunk)) return;
    seen.add(chunk);
    chunks.filter(({ fileName }) => chunk.imports.includes(fileName)).forEach(visit);
    ordered.add(chunk);
  };
  const entry = chunks.find(({ isEntry }) => isEntry);
  if (!entry) throw new Error("The player has no entry.");
  [entry, ...chunks].forEach(visit);
  if (kindsIn(entry).length > 0 || chunks.some((chunk) => kindsIn(chunk).length > 1)) {
    throw new Error("A kind's code must be reached only from its own Game.tsx. What kinds share belongs in src/play.");
  }

  const partFor = (/** @type {string | undefined} */ kind) => {
    const used = chunks.filter((chunk) => kind && kindsIn(chunk)[0] === kind).flatMap(({ imports }) => imports);
    const own = [...ordered].filter((chunk) =>
      isSharedGame(chunk) ? used.includes(chunk.fileName) : kindsIn(chunk)[0] === kind,
    );
    const styles = own.flatMap(({ viteMetadata }) => [...(viteMetadata?.importedCss ?? [])]);
    return {
      chunks: Object.fromEntries(own.map(({ fileName, code }) => [fileName, code])),
      styles: styles.map((name) => Buffer.from(sheets.get(name) ?? "").toString()).join(""),
    };
  };
  return {
    entry: entry.fileName,
    frame: partFor(undefined),
    games: new Map(chunks.flatMap(kindsIn).map((kind) => [kind, partFor(kind)])),
    moduleIds: chunks.flatMap(({ moduleIds }) => moduleIds),
  };
}

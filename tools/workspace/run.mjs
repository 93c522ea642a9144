// Runs a TypeScript file of this workspace, which Node 20 cannot do by itself.
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

const [entry] = process.argv.splice(2, 1);
const outfile = resolve(dirname(entry), join("..", "dist", `${basename(entry, ".ts")}.mjs`));

await build({
  entryPoints: [entry],
  outfile,
  bundle: true,
  format: "esm",
  platform: "node",
  loader: { ".yaml": "text" },
  // jsonc-parser's CommonJS build cannot be bundled.
  mainFields: ["module", "main"],
  // Bundled CommonJS dependencies still call require.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
await import(pathToFileURL(outfile).href);

// Bundles the command into dist, in parts that load on demand, with a copy of the table app.
import { cpSync, existsSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

rmSync(path("dist"), { recursive: true, force: true });
await build({
  entryPoints: [path("src/main.ts")],
  outdir: path("dist"),
  bundle: true,
  splitting: true,
  format: "esm",
  // Not "node": jsonc-parser's CommonJS build cannot be bundled, and yaml's is larger.
  platform: "neutral",
  mainFields: ["module", "main"],
  // cli-table3 asks for its colour library only to paint borders, and Lobber draws none.
  external: ["node:*", "esbuild", "@colors/colors"],
  target: "node20.19",
  loader: { ".yaml": "text" },
  minify: !process.env.LOBBER_DEBUG,
  lineLimit: 200,
  // Bundled CommonJS dependencies still call require.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});

if (existsSync(path("../web/dist")))
  cpSync(path("../web/dist"), path("dist/web"), { recursive: true });

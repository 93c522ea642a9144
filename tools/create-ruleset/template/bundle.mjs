// Builds the ruleset as one module, for a table app on a static host. The page lends the module
// its own copy of @lobber/core, so none is put inside.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const LENT_CORE = `
  if (!globalThis.lobberCore) throw new Error("This build runs only in Lobber's table app, 0.1.1 or later");
  module.exports = globalThis.lobberCore;
`;

const lentCore = {
  name: "lent-core",
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^@lobber\/core$/ }, () => ({ path: "core", namespace: "lent" }));
    onLoad({ filter: /^core$/, namespace: "lent" }, () => ({ contents: LENT_CORE }));
  },
};

const { name } = JSON.parse(readFileSync("package.json", "utf8"));
await build({
  entryPoints: ["src/index.ts"],
  outfile: `bundle/${name.split("/").at(-1)}.js`,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  plugins: [lentCore],
  logLevel: "info",
});

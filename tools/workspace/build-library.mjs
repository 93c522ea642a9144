// Builds the package in the working folder for publishing: ES modules and their declarations.
import { execSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { build } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: Object.values(manifest.exports).filter((file) => file.endsWith(".ts")),
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  target: "es2023",
  packages: "external",
  loader: { ".yaml": "text" },
});
const flags = "--noEmit false --declaration --emitDeclarationOnly --stripInternal";
execSync(`tsc ${flags} --rootDir src --outDir dist`, { stdio: "inherit" });

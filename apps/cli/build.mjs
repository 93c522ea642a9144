// Bundles the command into dist: one script, V8's compiled code for it, and the table app.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const dist = join(here, "dist");

/** Leaves out what would be loaded at every start and never used. */
const trim = {
  name: "trim",
  setup(bundler) {
    const stub = (filter, importer, contents) =>
      bundler.onResolve({ filter }, (found) =>
        importer.test(found.importer)
          ? { path: found.path, namespace: "stub", pluginData: contents }
          : undefined,
      );
    stub(/\/locales\/index\.js$/, /[\\/]zod[\\/]/, "export {};");
    // Commander needs it only for subcommands that are programs of their own.
    stub(/^node:child_process$/, /[\\/]commander[\\/]/, "module.exports = {};");
    bundler.onLoad({ filter: /./, namespace: "stub" }, (found) => ({ contents: found.pluginData }));
  },
};

mkdirSync(dist, { recursive: true });
// A command that is running meanwhile never sees half a build.
const staging = mkdtempSync(join(dist, "staging-"));
try {
  await build({
    absWorkingDir: here,
    entryPoints: ["src/main.ts"],
    outfile: join(staging, "lobber.js"),
    bundle: true,
    format: "cjs",
    // Not "node": the ES module builds of yaml and jsonc-parser shed what is unused.
    platform: "neutral",
    mainFields: ["module", "main"],
    external: ["node:*", "esbuild"],
    target: "node20.19",
    supported: { "dynamic-import": false },
    loader: { ".yaml": "text" },
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    banner: { js: '(function (module, require, DIST, importModule) {"use strict";' },
    footer: { js: "})" },
    plugins: [trim],
    logLevel: "warning",
  });
  execFileSync(process.execPath, [join(here, "warm-up.cjs"), staging], {
    cwd: staging,
    stdio: ["ignore", "ignore", "pipe"],
  });
  rmSync(join(dist, "lobber.cache"), { force: true });
  for (const file of ["lobber.js", "lobber.cache"])
    renameSync(join(staging, file), join(dist, file));
} finally {
  rmSync(staging, { recursive: true });
}

const site = join(here, "..", "web", "dist");
rmSync(join(dist, "web"), { recursive: true, force: true });
if (existsSync(site)) cpSync(site, join(dist, "web"), { recursive: true });

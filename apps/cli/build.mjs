// Builds the command into dist: its scripts, V8's compiled code for each, and the table app.
import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import * as speedUps from "./build/speed-ups.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const dist = join(here, "dist");

const { loadLate, shakeZod, shareMethods, leanZod, onlyThrow } = speedUps;
const entryPoints = [join(here, "src", "main.ts")];
const plugins = [loadLate, shakeZod, shareMethods];
const SCRIPTS = {
  lobber: { entryPoints, plugins },
  // The same source, less all that a throw does not need: it is the command that people wait on.
  throw: { entryPoints, plugins: [...plugins, leanZod, onlyThrow] },
};
for (const name of speedUps.LATE_LIBRARIES)
  SCRIPTS[name] = { stdin: { contents: `export * from "${name}";`, resolveDir: speedUps.CORE } };

/** esbuild leaves such characters in patterns, and one is enough to double the script in memory. */
const ascii = (script) =>
  script.replace(
    /[\u0080-\uffff]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const OPTIONS = {
  bundle: true,
  format: "cjs",
  // Not "node": jsonc-parser's CommonJS build cannot be bundled, and yaml's is larger.
  platform: "neutral",
  mainFields: ["module", "main"],
  external: ["node:*", "esbuild"],
  target: "node20.19",
  supported: { "dynamic-import": false },
  loader: { ".yaml": "text" },
  minify: !process.env.LOBBER_DEBUG,
  lineLimit: 200,
  banner: { js: '(function (module, require, host) {"use strict";' },
  footer: { js: "})" },
  logLevel: "warning",
};

const scratch = join(here, "node_modules", ".cache");
for (const folder of [dist, scratch]) fs.mkdirSync(folder, { recursive: true });
// A command that is running meanwhile never sees half a build.
const staging = fs.mkdtempSync(join(scratch, "staging-"));
try {
  for (const [name, options] of Object.entries(SCRIPTS)) {
    const { outputFiles } = await build({ ...OPTIONS, ...options, write: false });
    fs.writeFileSync(join(staging, `${name}.cjs`), ascii(outputFiles[0].text));
  }
  execFileSync(process.execPath, [join(here, "build", "warm-up.cjs"), staging], {
    cwd: staging,
    stdio: ["ignore", "ignore", "pipe"],
  });
  for (const name of Object.keys(SCRIPTS)) {
    fs.rmSync(join(dist, `${name}.cache`), { force: true });
    for (const file of [`${name}.cjs`, `${name}.cache`])
      fs.renameSync(join(staging, file), join(dist, file));
  }
} finally {
  fs.rmSync(staging, { recursive: true });
}

const site = join(here, "..", "web", "dist");
fs.rmSync(join(dist, "web"), { recursive: true, force: true });
if (fs.existsSync(site)) fs.cpSync(site, join(dist, "web"), { recursive: true });

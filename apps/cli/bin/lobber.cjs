#!/usr/bin/env node
// Loads the command with the code that V8 compiled for it at build time, so that it starts quickly.
const { existsSync, readFileSync } = require("node:fs");
const { Script } = require("node:vm");

/** Runs one script of the build, and gives its exports. `onScript` is for the build's warm-up. */
function load(folder, name, onScript) {
  const [filename, cache] = [`${folder}/${name}.cjs`, `${folder}/${name}.cache`];
  // V8 ignores code made by another version of itself, and compiles the source as usual.
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  onScript?.(name, script);
  const part = { exports: {} };
  script.runInThisContext()(part, require, {
    folder,
    load: (other) => load(folder, other, onScript),
    // A cached script cannot call import() itself.
    import: (url) => import(url),
  });
  return part.exports;
}

const dist = `${__dirname}/../dist`;
const args = process.argv.slice(2);

if (require.main !== module) module.exports = { load };
else if (!existsSync(`${dist}/lobber.cjs`)) {
  console.error("lobber: the command is not built yet. Run npm start in the repository.");
  process.exitCode = 1;
} else {
  const isPlainThrow = args[0] === "throw" && !args.some((arg) => arg.startsWith("--svg"));
  // Exiting outright also ends any timer that a plugin has left running.
  load(dist, isPlainThrow ? "throw" : "lobber")
    .main(args)
    .then((status) => process.exit(status));
}

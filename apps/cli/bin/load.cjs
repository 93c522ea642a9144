// Loads the bundle with V8's compiled code for it, which is most of what makes the command quick.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const dist = join(__dirname, "..", "dist");

function readIfThere(file, encoding) {
  try {
    return readFileSync(file, encoding);
  } catch {
    return undefined;
  }
}

exports.load = (folder = dist) => {
  const filename = join(folder, "lobber.js");
  const source = readIfThere(filename, "utf8");
  if (source === undefined) {
    console.error("lobber: the command is not built yet. Run npm start in the repository.");
    process.exit(1);
  }
  // V8 ignores code made by another version of itself, and compiles the source as usual.
  const script = new Script(source, {
    filename,
    cachedData: readIfThere(join(folder, "lobber.cache")),
  });
  const bundle = { exports: {} };
  // A cached script cannot call import() itself, so it is lent this module's.
  script.runInThisContext()(bundle, require, folder, (url) => import(url));
  return { main: bundle.exports.main, script };
};

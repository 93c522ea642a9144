// esbuild plugins that take work out of the command's start.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

export const CORE = fileURLToPath(new URL("../../../packages/core/", import.meta.url));

/** Large libraries that most throws never call. Each is a script of its own. */
export const LATE_LIBRARIES = ["yaml", "jsonc-parser"];

export const loadLate = {
  name: "load-late",
  setup(bundler) {
    const filter = new RegExp(`^(${LATE_LIBRARIES.join("|")})$`);
    bundler.onResolve({ filter }, ({ path }) => ({ path, namespace: "late" }));
    bundler.onLoad({ filter, namespace: "late" }, ({ path }) => ({
      contents: `let library;
        for (const name of ${JSON.stringify(Object.keys(createRequire(CORE)(path)))})
          Object.defineProperty(exports, name, { get: () => (library ??= host.load("${path}"))[name] });`,
    }));
  },
};

/** Changes the text of the files whose paths match. What it no longer matches is only slower. */
function rewrite(name, filter, change) {
  const load = async ({ path }) => ({
    contents: change(await readFile(path, "utf8")),
    loader: "default",
  });
  return { name, setup: (bundler) => bundler.onLoad({ filter }, load) };
}

const zod = JSON.stringify(
  createRequire(CORE)
    .resolve("zod")
    .replace(/\.cjs$/, ".js"),
);

/** `import { z }` keeps all of zod, with its locales. A namespace import keeps only what is used. */
export const shakeZod = rewrite("shake-zod", /[\\/]packages[\\/].*\.ts$/, (source) =>
  source.replace(
    /^import \{((?:[^}]*,)?\s*)z,?\s*\} from "(?:zod|@lobber\/core)";/m,
    (_, others) =>
      `import * as z from ${zod}; ${others.trim() && `import {${others}} from "@lobber/core";`}`,
  ),
);

/**
 * zod defines its fifty common methods anew for each kind of schema, and searches each new schema's
 * prototypes for methods that a program has added. Here the kinds share them, and none are added.
 */
export const shareMethods = rewrite(
  "share-methods",
  /[\\/]zod[\\/]v4[\\/]core[\\/]core\.js$/,
  (source) =>
    `${source.replace("installMembers(target, protoMembers)", "inherit(target, protoMembers)").replace("for (const k in proto)", "for (const k in null)")}
  const layers = new Map();
  function inherit(target, members) {
    const parent = Object.getPrototypeOf(target);
    if (!layers.has(parent)) layers.set(parent, new Map());
    const known = layers.get(parent);
    if (!known.has(members)) {
      known.set(members, Object.create(parent));
      installMembers(known.get(members), members);
    }
    Object.setPrototypeOf(target, known.get(members));
  }`,
);

/**
 * Takes out of zod what no built-in schema needs for a throw: `.describe()`, which builds each schema
 * a second time; formats such as `.email()`; and its guard against values that contain themselves.
 * The warm-up fails the build if a ruleset comes to need a format.
 */
export const leanZod = rewrite(
  "lean-zod",
  /[\\/]zod[\\/]v4[\\/]classic[\\/]schemas\.js$/,
  (source) =>
    source
      .replace("describe(description) {", "$& return this;")
      .replace(/(_ZodString\.init\(inst, def\);\n\}), \{\n {4}email\(.*?\n\}\);/s, "$1);")
      .replace("core.config({ memoizer: core.memoizer() });", ";"),
);

/** Leaves out the other commands, and drawing. bin/lobber.cjs takes those to the full script. */
export const onlyThrow = rewrite(
  "only-throw",
  /[\\/]commands[\\/](catalogue|throw)\.ts$/,
  (source) => source.replace(/import\("(\.\/(?!throw\.js).*?|@lobber\/render)"\)/g, "undefined"),
);

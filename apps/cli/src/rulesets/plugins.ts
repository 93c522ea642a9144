import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LobberError, type Ruleset } from "@lobber/core";
import { badInput } from "@lobber/core/files";
import { strayKeysOf, verifyRuleset } from "@lobber/core/plugins";
import { moduleResolve } from "import-meta-resolve";
import { unlessEvent } from "../errors.js";
import { warn } from "../terminal/streams.js";
import { isRulesetFile, readRulesetFile } from "./files.js";
import { importPlugin } from "./import-plugin.js";

/** A ruleset of the user's: a module, or a ruleset file. */
export interface Plugin {
  /** The package or path, as the user first gave it. */
  readonly name: string;
  /** Every way in which it was named. */
  readonly paths: string[];
  /** The module that exports it, or the ruleset file. */
  readonly file: string;
  readonly ruleset: Ruleset;
}

export interface Wanted {
  readonly name: string;
  /** Its line in the config. It is absent for a flag. */
  readonly place?: string | undefined;
}

export async function loadPlugins(
  wanted: readonly Wanted[],
  builtIn: readonly string[],
): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const { name, place } of wanted) {
    const what = `${isRulesetFile(name) ? "the ruleset file" : "the plugin"} ${name}`;
    const origin = place === undefined ? what : `${place}: ${what}`;
    const file = isRulesetFile(name)
      ? fileNamed(name, origin)
      : (place === undefined ? locate : installed)(name, origin);
    const twin = plugins.find((plugin) => plugin.file === file);
    twin?.paths.push(name);
    if (twin) continue;
    // The name counts too, so that a link cannot pass code off as a ruleset file.
    const ruleset = isRulesetFile(name)
      ? await readRulesetFile(file, name)
      : await (isRulesetFile(file) ? readRulesetFile(file, file) : loadModule(file, origin));
    const { id } = ruleset.meta;
    const rival = builtIn.includes(id)
      ? "a built-in ruleset"
      : plugins.find((plugin) => plugin.ruleset.meta.id === id)?.name;
    if (rival !== undefined) {
      const key = isRulesetFile(file) ? "id" : "meta.id";
      throw badInput(
        "bad-plugin",
        `${origin} has the id "${id}", and so has ${rival}. Give it another ${key}, or leave it out`,
      );
    }
    plugins.push({ name, paths: [name], file, ruleset });
  }
  return plugins;
}

async function loadModule(file: string, origin: string): Promise<Ruleset> {
  const stalled = (): LobberError =>
    new LobberError("fault", "plugin-fault", `${origin} never finished loading`);
  const exported = await unlessEvent("beforeExit", importPlugin(file, origin), stalled);
  const ruleset = verifyRuleset(exported, origin);
  for (const stray of strayKeysOf(ruleset)) warn(`${origin}: ${stray}`);
  return ruleset;
}

/** A path, or failing that a file that an installed package exports. */
function fileNamed(name: string, origin: string): string {
  const found = existsSync(name) ? realpathSync(name) : entryOf(name, resolve("package.json"));
  if (found) return found;
  throw badInput("missing-plugin", `${origin} was not found: there is no ${resolve(name)}`);
}

/** A package by that name wins over a file or folder, unless the name is plainly a path. */
function locate(name: string, origin: string): string {
  const isPath = name.startsWith(".") || isAbsolute(name);
  const found = isPath ? undefined : entryOf(name, resolve("package.json"));
  if (found) return found;
  if (!existsSync(name)) {
    if (!isPath && !/\.[cm]?[jt]s$/.test(name)) return installed(name, origin);
    throw badInput("missing-plugin", `${origin} was not found: there is no ${resolve(name)}`);
  }
  if (!statSync(name).isDirectory()) return realpathSync(name);
  const manifest = resolve(name, "package.json");
  const entry = entryOf(exportingName(manifest) ?? resolve(name), manifest);
  if (entry) return entry;
  throw badInput(
    "missing-plugin",
    `${origin} has no entry file. Build it, or mend "exports" in its package.json`,
  );
}

function installed(name: string, origin: string): string {
  // From inside node_modules, the working folder's own package does not count as installed.
  const entry = entryOf(name, resolve("node_modules", "lobber"));
  if (entry) return entry;
  const cause = existsSync(join("node_modules", name))
    ? 'has no entry file. Install it again, or mend "exports" in its package.json'
    : `is not installed in ${process.cwd()}. Install it there: npm install ${name}`;
  throw badInput("missing-plugin", `${origin} ${cause}`);
}

/** What `import` would load from that place, or failing that what `require` would. */
function entryOf(specifier: string, from: string): string | undefined {
  const ways = [
    () => fileURLToPath(moduleResolve(specifier, pathToFileURL(from), new Set(["node", "import"]))),
    () => createRequire(from).resolve(specifier),
  ];
  for (const way of ways) {
    try {
      return realpathSync(way());
    } catch {}
  }
  return undefined;
}

/** A package with `exports` can be reached only by its name, even from inside. */
function exportingName(manifest: string): string | undefined {
  try {
    const { name, exports } = JSON.parse(readFileSync(manifest, "utf8"));
    return exports === undefined ? undefined : name;
  } catch {
    return undefined;
  }
}

import { Console } from "node:console";
import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { LobberError, type Ruleset } from "@lobber/core";
import { badInput, strayKeysOf, verifyRuleset } from "@lobber/core/internal";
import { moduleResolve } from "import-meta-resolve";
import { unlessEvent } from "../errors.js";
import type { ConfigFile } from "../input/config.js";
import { warn } from "../terminal/streams.js";
import { importPlugin } from "./import-plugin.js";

export interface Plugin {
  /** The package or path, as the user gave it. */
  readonly name: string;
  /** The module that exports it. */
  readonly file: string;
  readonly ruleset: Ruleset;
  /** Named by `--plugin`, and not only by the config. */
  readonly isFlagged: boolean;
}

export async function loadPlugins(
  flagged: readonly string[],
  configFile: ConfigFile | undefined,
  builtIn: readonly string[],
): Promise<Plugin[]> {
  // What a plugin logs must not end up in the JSON.
  globalThis.console = new Console(process.stderr);
  const wanted = [
    ...flagged.map((name) => ({ name, isFlagged: true, place: "" })),
    ...(configFile?.config.plugins ?? []).map((name, i) => ({
      name,
      isFlagged: false,
      place: `${configFile?.place(["plugins", i])}: `,
    })),
  ];
  const plugins: Plugin[] = [];
  for (const { name, isFlagged, place } of wanted) {
    const origin = `${place}the plugin ${name}`;
    const file = isFlagged ? locate(name, origin) : installed(name, origin);
    if (plugins.some((plugin) => plugin.file === file)) continue;
    const stalled = (): LobberError =>
      new LobberError("fault", "plugin-fault", `${origin} never finished loading`);
    const exported = await unlessEvent("beforeExit", importPlugin(file, origin), stalled);
    const ruleset = verifyRuleset(exported, origin);
    for (const stray of strayKeysOf(ruleset)) warn(`${origin}: ${stray}`);
    const { id } = ruleset.meta;
    const rival = builtIn.includes(id)
      ? "a built-in ruleset"
      : plugins.find((plugin) => plugin.ruleset.meta.id === id)?.name;
    if (rival !== undefined)
      throw badInput(
        "bad-plugin",
        `${origin} has the id "${id}", and so has ${rival}. Give it another meta.id, or leave it out`,
      );
    plugins.push({ name, file, ruleset, isFlagged });
  }
  return plugins;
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

import { existsSync } from "node:fs";
import type { Ruleset } from "@lobber/core";
import {
  type Config,
  configSchema,
  formatPath,
  invalid,
  LIMITS,
  looseName,
  type Path,
  quote,
  suggest,
  validate,
} from "@lobber/core/files";
import type { Layout } from "@lobber/core/geometry";
import { type Fields, put } from "@lobber/core/json";
import { readPart } from "@lobber/core/plugins";
import { isRulesetFile } from "../rulesets/files.js";
import { warn } from "../terminal/streams.js";
import { readDocumentFile } from "./read-file.js";

export const CONFIG_FILE = "lobber.config.yaml";
const PLUGIN_NAME = /^(@[\w~-][\w.~-]*\/)?lobber-ruleset-[\w.~-]+$/;

export interface ConfigFile {
  /** Its `rules` are still as they were typed. */
  readonly config: Config;
  place(path: Path): string;
  /** The config in its clean spelling, with each ruleset's part checked unless it is `unloaded`. */
  under(rulesets: readonly Ruleset[], unloaded: readonly string[]): Config;
  /** Warnings of its figures that a scene has under another spelling, and so without their stats. */
  nearMisses(layout: Layout): string[];
}

export function readConfig(): ConfigFile | undefined {
  if (!existsSync(CONFIG_FILE)) {
    const nearMiss = ["lobber.config.yml", "lobber.config.json"].find(existsSync);
    if (nearMiss) warn(`${nearMiss} is not read. Rename it to ${CONFIG_FILE}`);
    return undefined;
  }
  const { value, place, explaining } = readDocumentFile(CONFIG_FILE, LIMITS.sceneBytes);
  const config = explaining(() => {
    const written = validate(configSchema(), value ?? {}).written as Config;
    written.plugins?.forEach(checkPluginName);
    return written;
  });
  return {
    config,
    place,
    under: (rulesets, unloaded) => explaining(() => checkRules(config, rulesets, unloaded, place)),
    nearMisses: ({ figures }) =>
      Object.keys(config.figures ?? {}).flatMap((id) => {
        const near = figures.find((figure) => looseName(figure.id) === looseName(id));
        // On a map, a and A are meant to be two figures.
        if (!near || id.length === 1 || figures.some((figure) => figure.id === id)) return [];
        return `${place(["figures", id])}: figures.${id} is not used: the scene spells it ${quote(near.id)}`;
      }),
  };
}

/** A config may come with a downloaded folder, so it cannot run just any code. */
function checkPluginName(name: string, index: number): void {
  if (PLUGIN_NAME.test(name) || isRulesetFile(name)) return;
  throw invalid(
    "bad-plugin",
    `cannot be ${quote(name)}: a config loads only ruleset files, and installed packages named lobber-ruleset-* or @scope/lobber-ruleset-*. Give anything else with --plugin`,
    ["plugins", index],
  );
}

function checkRules(
  config: Config,
  rulesets: readonly Ruleset[],
  unloaded: readonly string[],
  place: (path: Path) => string,
): Config {
  const ids = [...rulesets.map(({ meta }) => meta.id), ...unloaded];
  function checked<Owner extends { readonly rules?: Fields | undefined }>(
    owner: Owner,
    part: "options" | "figure",
    path: Path,
  ): Owner {
    if (owner.rules === undefined) return owner;
    const rules: Fields = {};
    for (const [key, given] of Object.entries(owner.rules)) {
      const at = [...path, "rules", key];
      const ruleset = rulesets.find(({ meta }) => meta.id === key.toLowerCase());
      if (unloaded.includes(key.toLowerCase())) put(rules, key.toLowerCase(), given);
      else if (ruleset === undefined) {
        const cause = `no ruleset ${quote(key)} is loaded. ${suggest(key, ids)}`;
        warn(`${place(at)}: ${formatPath(at)} is not used: ${cause}`);
      } else if (Object.hasOwn(rules, ruleset.meta.id)) {
        throw invalid("duplicate-key", "is given twice", at);
      } else put(rules, ruleset.meta.id, readPart(ruleset, part, given, path).written);
    }
    return { ...owner, rules };
  }
  const figures = Object.entries(config.figures ?? {}).map(([id, figure]) => [
    id,
    checked(figure, "figure", ["figures", id]),
  ]);
  return {
    ...checked(config, "options", []),
    ...(config.figures && { figures: Object.fromEntries(figures) }),
  };
}

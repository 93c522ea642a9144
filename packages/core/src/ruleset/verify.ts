import { LobberError, quote } from "../errors.js";
import { suggest } from "../files/read/suggest.js";
import { isFields } from "../json.js";
import { isEarlier, VERSION } from "../version.js";
import { API_VERSION, type Ruleset } from "./ruleset.js";
import { holderOf, STAGE_PATHS, STAGES } from "./stage-table.js";

/** Checks the shape of what a plugin exports. `origin` names the plugin in the message. */
export function verifyRuleset(value: unknown, origin: string): Ruleset {
  const problem = problemWith(value);
  if (problem !== undefined) throw new LobberError("input", "bad-plugin", `${origin} ${problem}`);
  return value as Ruleset;
}

/** Why a ruleset cannot run on this version of Lobber, if it asks for a later one. */
export function unmetRequirement({
  requires,
}: {
  readonly requires?: unknown;
}): string | undefined {
  if (requires === undefined) return undefined;
  if (typeof requires !== "string" || !/^(>= ?)?\d+(\.\d+){1,2}$/.test(requires))
    return `is malformed: set meta.requires to a version such as "${VERSION}"`;
  return isEarlier(VERSION, requires)
    ? `needs Lobber ${requires.replace(/^>= ?/, "")} or later, and this is ${VERSION}. Update Lobber`
    : undefined;
}

function problemWith(ruleset: unknown): string | undefined {
  if (!isFields(ruleset) || !isFields(ruleset.meta)) {
    return "is not a ruleset. Its module must end with: export default defineRuleset({ meta, ... })";
  }
  const { meta, schemas = {}, blast } = ruleset;
  if (meta.apiVersion !== API_VERSION) {
    const newer = typeof meta.apiVersion === "number" && meta.apiVersion > API_VERSION;
    const fix = newer
      ? "Update Lobber"
      : `Update the plugin, or set its meta.apiVersion to ${API_VERSION}`;
    return `is made for API version ${quote(meta.apiVersion)}, and this Lobber has version ${API_VERSION}. ${fix}`;
  }
  const unmet = unmetRequirement(meta);
  if (unmet) return unmet;
  if (typeof meta.id !== "string" || !/^[a-z][a-z0-9-]*$/.test(meta.id)) {
    return `has the id ${quote(meta.id)}. Set meta.id to lower-case letters, digits and hyphens`;
  }
  const untold = ["title", "version", "source"].find((key) => typeof meta[key] !== "string");
  if (untold) return `is malformed: set meta.${untold} to some text`;
  for (const [key, fields] of [
    ["rulings", ["text"]],
    ["assumptions", ["id", "text"]],
  ] as const) {
    const fits = (entry: unknown): boolean =>
      isFields(entry) && fields.every((name) => typeof entry[name] === "string");
    const list = meta[key] ?? [];
    if (!Array.isArray(list) || !list.every(fits)) {
      return `is malformed: make meta.${key} a list of { ${fields.join(", ")} }`;
    }
  }
  const list = ["deliveries", "conditions"].find((key) => !Array.isArray(ruleset[key] ?? []));
  if (list) return `is malformed: make ${list} a list`;
  const isSchema = (schema: unknown): boolean =>
    schema === undefined || (isFields(schema) && "_zod" in schema);
  if (!isFields(schemas) || !Object.values(schemas).every(isSchema)) {
    return 'is malformed: make each of its schemas with the z that "@lobber/core" exports';
  }
  if (!isFields(blast)) return "is malformed: give it a blast with the functions expose and affect";
  const missing = STAGE_PATHS.find((path) => {
    const { holder, key } = holderOf(ruleset, path);
    const isExpected = holder && (STAGES[path].isRequired || holder[key] !== undefined);
    return isExpected && typeof holder[key] !== "function";
  });
  return missing && `is malformed: make ${missing} a function`;
}

const OTHER_KEYS = [
  ...["meta", "file", "schemas", "deliveries", "conditions", "counters", "blast"],
  ...["countsHeight", "wayRound", "bounces"],
  ...["blast.aftermath", "blast.breach", "blast.breach.kinds"],
  ...["options", "figure", "throw", "wall", "carry"].map((key) => `schemas.${key}`),
];

/**
 * A sentence for each key that looks meant for the runner and would be ignored: a function that is
 * no stage, or a near miss of a known key. One that starts with `_` is the author's own.
 */
export function strayKeysOf(ruleset: Ruleset): string[] {
  const known: string[] = [...STAGE_PATHS, ...OTHER_KEYS];
  return ["", "blast.", "blast.aftermath.", "blast.breach.", "schemas."].flatMap((prefix) => {
    const siblings = known.flatMap((path) =>
      path.startsWith(prefix) && !path.includes(".", prefix.length)
        ? path.slice(prefix.length)
        : [],
    );
    return Object.entries(holderOf(ruleset, prefix).holder ?? {}).flatMap(([key, value]) => {
      if (siblings.includes(key) || key.startsWith("_")) return [];
      const home = known.find((path) => path.split(".").at(-1) === key);
      const hint = home === undefined ? suggest(key, siblings) : `Did you mean ${home}?`;
      if (typeof value !== "function" && !hint.startsWith("Did")) return [];
      return `${quote(prefix + key)} is not a part of a ruleset, so it is ignored. ${hint}`;
    });
  });
}

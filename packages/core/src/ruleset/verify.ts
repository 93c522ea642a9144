import { LobberError, quote } from "../errors.js";
import { type Fields, isFields } from "../values.js";
import { API_VERSION, type Ruleset } from "./ruleset.js";

const OPTIONAL_STAGES = ["snap", "scale", "judge", "needsLine", "deviation", "react"];
const OPTIONAL_PARTS = ["intercept", "reach", "move", "linger"];

/** Checks the shape of what a plugin exports. `origin` names the plugin in the message. */
export function verifyRuleset(value: unknown, origin: string): Ruleset {
  const problem = problemWith(value);
  if (problem !== undefined) throw new LobberError("input", "bad-plugin", `${origin} ${problem}`);
  return value as Ruleset;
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
  const missing =
    notFunction(ruleset, "", ["grenades", "throw"], OPTIONAL_STAGES) ??
    notFunction(blast, "blast.", ["expose", "affect"], OPTIONAL_PARTS) ??
    (blast.aftermath
      ? notFunction(blast.aftermath as Fields, "blast.aftermath.", ["links", "affect"], [])
      : undefined);
  return missing && `is malformed: make ${missing} a function`;
}

function notFunction(
  owner: Fields,
  prefix: string,
  required: string[],
  optional: string[],
): string | undefined {
  const expected = [...required, ...optional.filter((key) => owner[key] !== undefined)];
  const key = expected.find((name) => typeof owner[name] !== "function");
  return key && prefix + key;
}

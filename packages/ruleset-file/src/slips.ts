import { LobberError } from "@lobber/core";
import { invalid, type Path, quote } from "@lobber/core/files";
import { type Fields, isFields, own } from "@lobber/core/json";
import { mistake } from "./mistake.js";
import { WORDS } from "./rules/verbs.js";

/** Finds what YAML reads without complaint, but not as its writer meant. */
export function checkSlips(value: unknown, path: Path = []): void {
  if (typeof value !== "object" || value === null) return;
  for (const [key, item] of Object.entries(value)) {
    const cause = isFields(value) && slipIn(value, key);
    if (cause) mistake({ path }, cause, "bad-formula");
    checkSlips(item, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

/** Between { }, a stray piece of text becomes a key with no value. */
function slipIn(fields: Fields, key: string): string | undefined {
  const isBare = fields[key] === null;
  if ("if" in fields && own(WORDS, key) && (isBare || fields[key] === true))
    return `write then: ${key}`;
  if (!isBare) return undefined;
  if (key.split(")").length > key.split("(").length)
    return "a comma has cut a formula short. Within { }, put a formula that has commas in quotes";
  if (key.includes(":")) return `${quote(key)} needs a space after its colon`;
  if (/^\d/.test(key))
    return `${quote(key)} has no value. If a comma has cut a number in two, write it like 2.5`;
  return undefined;
}

/** What rulebooks call some keys. No spelling check would find these. */
const OTHER_WORDS: Readonly<Record<string, string>> = {
  scatter: "miss",
  deviation: "miss",
  explosion: "blast",
  success: "passed",
  pass: "passed",
  failure: "failed",
  target: "needs",
  difficulty: "needs",
  dc: "needs",
  duration: "rounds",
};

/** An error about an unknown key, with the format's own word for it if it has one. */
export function reworded(error: unknown): unknown {
  if (!(error instanceof LobberError) || error.code !== "unknown-key" || !error.path) return error;
  const meant = own(OTHER_WORDS, String(error.path.at(-1)).toLowerCase());
  if (meant === undefined) return error;
  return invalid(error.code, `is not a known key. Did you mean ${quote(meant)}?`, error.path);
}

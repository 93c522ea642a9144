// Rulesets and core write for people who have a scene file before them. The app shows forms, so it
// names each key as its form does, and leaves out what only a file or the command can do.

const SHORT_WORDS = ["at", "to", "by", "on", "in", "up"];
const SPELT: Readonly<Record<string, string>> = {
  house: "House rules",
  cr: "Crushing",
  cut: "Cutting",
  burn: "Burning",
};

/** "hitLocations" as "Hit locations", and "st" as "ST". */
export function labelOf(key: string): string {
  if (Object.hasOwn(SPELT, key)) return SPELT[key] as string;
  if (key.length <= 2 && !SHORT_WORDS.includes(key)) return key.toUpperCase();
  const words = key
    .replace(/(?<=[a-z])[A-Z][a-z]/g, (start) => ` ${start.toLowerCase()}`)
    .replace(/\b(ac|dc|dr|hp)\b/g, (initials) => initials.toUpperCase())
    .replace(/\barmor\b/, "armour");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Keys as the way through the forms: "Figures › 2 › Skill". People count from 1. */
export function labelOfPath(keys: readonly (string | number)[]): string {
  return keys
    .filter((key, i) => key !== "rules" && keys[i - 1] !== "rules")
    .map((key) => (typeof key === "number" ? String(key + 1) : labelOf(key)))
    .join(" › ");
}

const keysIn = (path: string): (string | number)[] =>
  path.split(".").map((key) => (/^\d+$/.test(key) ? Number(key) : key));

const QUOTED = /("(?:[^"\\]|\\.)*")/;
const FLAG_ADVICE =
  / \([^()]*--[a-z][^()]*\)|(?:[.;] |, or )[^.;]*(?: --[a-z]|\blobber [a-z])[^.]*/g;
const SYNTAX_EXAMPLE = /(?:[:,] (?:such as |each as |as )?| such as )(?:\w+: )?\{.*\}/g;
const KEY_PATH =
  /\b(?:rules|figures|walls|actions|throw|state)(?:\.(?!ya?ml\b|json\b|ruleset\b)[\w-]+)+/g;
const KEY = /\b[a-z]+(?:[A-Z][a-z]+)+\b/g;
/** A name such as "redLeader" may be a figure's, so in a message only what follows or leads up to it tells. */
const KEY_IN_MESSAGE = new RegExp(
  `(?<=\\b(?:option|[sS]et|[dD]eclare|with) )${KEY.source}|${KEY.source}(?=: )`,
  "g",
);

const named = (path: string): string => `“${labelOfPath(keysIn(path))}”`;

function reworded(text: string, keys: RegExp): string {
  return text
    .split(QUOTED)
    .map((part, i) =>
      i % 2 === 1
        ? part
        : part
            .replace(FLAG_ADVICE, "")
            .replace(SYNTAX_EXAMPLE, "")
            .replace(/`([\w.]+)`/g, (_, path: string) => named(path))
            .replaceAll("`", "")
            .replace(/\b([a-z]\w+): true\b/g, (_, key: string) => `the setting ${named(key)}`)
            .replace(KEY_PATH, named)
            .replace(keys, named),
    )
    .join("");
}

/** A message, which may name figures and files. What it quotes is the user's, and stays as it is. */
export const plainMessage = (text: string): string => reworded(text, KEY_IN_MESSAGE);

/** A ruleset's own description, ruling or assumption. */
export const plainWords = (text: string): string => reworded(text, KEY);

/** A value in words: "torso 4, skull 2". */
export function valueInWords(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return String(value ?? "");
  const inner = (one: unknown): string =>
    typeof one === "object" && one !== null ? `(${valueInWords(one)})` : valueInWords(one);
  if (Array.isArray(value)) return value.map(inner).join(", ") || "none";
  return Object.entries(value)
    .map(([key, one]) => `${labelOf(key)} ${inner(one)}`)
    .join(", ");
}

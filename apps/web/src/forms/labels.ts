const SHORT_WORDS = ["at", "to", "by", "on", "in", "up", "of"];
const INITIALS = ["ac", "dc", "dr", "hp"];

/** For a key whose schema gives it no title: "hitLocations" as "Hit locations", and "st" as "ST". */
export function labelOf(key: string): string {
  if (key.length <= 2 && !SHORT_WORDS.includes(key)) return key.toUpperCase();
  const words = key
    .split(/(?<=[a-z])(?=[A-Z][a-z])/)
    .map((word) => word.charAt(0).toLowerCase() + word.slice(1))
    .map((word) => (INITIALS.includes(word) ? word.toUpperCase() : word))
    .map((word) => (word === "armor" ? "armour" : word))
    .join(" ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Keys as the way through the forms: "Figures › 2 › Skill". People count from 1. */
export function labelOfPath(keys: readonly (string | number)[]): string {
  return keys
    .filter((key, i) => key !== "rules" && keys[i - 1] !== "rules")
    .map((key) => (typeof key === "number" ? String(key + 1) : labelOf(key)))
    .join(" › ");
}

/** A value in words: "Torso 4, Skull 2". */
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

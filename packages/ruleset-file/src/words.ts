import type { Formula } from "./formula/parse.js";
import type { Step } from "./schema.js";

/** A name as a sentence has it: `attackBonus` is "attack bonus", and `target.ac` "target's AC". `BS` stays. */
export function inWords(name: string): string {
  const [owner, last = ""] = name.includes(".") ? name.split(".") : [undefined, name];
  const words = last
    .replace("has:", "")
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/[A-Za-z]+/g, (word) => (/^[A-Z]{2,3}$/.test(word) ? word : word.toLowerCase()))
    .replace(/[_-]/g, " ")
    .replace(/\b(ac|dc|dm|dr|hp)\b/g, (letters) => letters.toUpperCase())
    .replace(/\barmor\b/, "armour");
  return owner === "thrower" || owner === "target" ? `${owner}'s ${words}` : words;
}

/** `2 if behindLowWall` is "2 if behind low wall". */
export function formulaInWords(formula: string): string {
  return formula.replace(/\b[A-Za-z]\w*(\.\w+)?/g, (name) =>
    /^d[\dF]/.test(name) ? name : inWords(name),
  );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What the explanation calls the roll of a `damage` step or a `roll` step. */
export function rollLabel({ name, as, roll }: Pick<Step, "name" | "as" | "roll">): string {
  return name ?? (roll === undefined ? "Damage" : as ? capitalised(inWords(as)) : "Table");
}

/** The names that a formula uses, in the order in which it is read aloud. */
export function namesIn(formula: Formula): string[] {
  switch (formula.kind) {
    case "name":
      return [formula.name];
    case "length":
    case "negate":
    case "not":
      return namesIn(formula.of);
    case "pair":
      return [...namesIn(formula.left), ...namesIn(formula.right)];
    case "choice":
      return [formula.yes, formula.when, formula.no].flatMap(namesIn);
    case "call":
      return formula.of.flatMap(namesIn);
    default:
      return [];
  }
}

/** What to call a formula in the explanation: the first name in it. */
export function labelOf(formula: Formula, otherwise: string): string {
  const [name] = namesIn(formula);
  return name === undefined ? otherwise : inWords(name);
}

import { quote } from "@lobber/core/files";

/** Why some text is not a formula. */
export class NotAFormula extends Error {}

// jsep's operators are shared by everyone who imports it, so none is added or changed. Each word
// is spelt as the JavaScript operator that has the precedence it needs, and `$` marks the rest.

const WORDS: ReadonlyMap<string, string> = new Map([
  ["else", "||"],
  ["if", "&&"],
  ["or", "|"],
  ["and", "^"],
  ["not", "$ &"],
  ["is", "=="],
]);

export const RESERVED: readonly string[] = [...WORDS.keys(), "true", "false", "null", "this"];

export type Unit = "ft" | "yd" | "m" | "inch" | "square";

const UNITS: readonly (readonly [RegExp, Unit])[] = [
  [/^(ft|foot|feet|')$/, "ft"],
  [/^(yds?|yards?)$/, "yd"],
  [/^(m|met(er|re)s?)$/, "m"],
  [/^(in|inch(es)?|")$/, "inch"],
  [/^(squares?|cells?|hex(es)?)$/, "square"],
];

export function unitOf(word: string): Unit | undefined {
  return UNITS.find(([spelling]) => spelling.test(word))?.[1];
}

/** What follows the count of some dice. The faces and the number to count from may be a sum in brackets. */
export const DIE =
  /d(\d+|%|F|\[-?\d+(?:\.\.-?\d+|(?:,-?\d+)*)\]|\([\w.+*/, -]+\))?(!?)(?:(k[hl]|[<>]=)(\d+|\([\w.+*/, -]+\)|(?<==)[A-Za-z][\w.]*))?/;

const TOKEN = new RegExp(
  [
    `(?<dice>(?:\\d+(?=d)|(?<=\\))(?=d)|(?=d[\\d%F[(]))${DIE.source})(?![\\w.])`,
    "(?<number>\\d+(?:\\.\\d+)?|\\.\\d+)",
    "(?<whose>\\w+\\.)?has\\( *(?<condition>[\\w-]+) *\\)",
    "is +(?<negated>not +)?(?<word>[A-Za-z]\\w*(?:-\\w+)+)",
    "(?<differs>is +not\\b|!=|<>)",
    "(?<name>[A-Za-z]\\w*(?:\\.[A-Za-z]\\w*)?|[\"'])",
    "(?<sign>[<>=]=?|[-+*/%(),])",
    "(?<other>\\S)",
  ].join("|"),
  "g",
);

const COUNTING =
  "count dice like 5d6>=4 or 5d6<=(skill + 1), or compare their total with spaces, like 2d6 > 7";

/** A formula as jsep reads it. */
export function respell(formula: string): string {
  const text = formula
    .replace(/\b(\d*)D(?=\d+(?:\b|k[hl])|%)/g, "$1d")
    .replace(/(?<=d)\[[^\]]*\]/g, (faces) => faces.replaceAll(" ", ""))
    .replace(/[−–]/g, "-")
    .replaceAll("×", "*")
    .replaceAll("÷", "/")
    .replaceAll("≥", ">=")
    .replaceAll("≤", "<=")
    .replace(/[″”]/g, '"');
  const spelt: string[] = [];
  let isAfterAmount = false;
  let isAfterCount = false;
  for (const { groups = {}, index } of text.matchAll(TOKEN)) {
    const { dice, number, condition, word, differs, name, sign, other } = groups;
    const unit: Unit | undefined = isAfterAmount && name ? unitOf(name) : undefined;
    const isWhole = /^[\d.$]/.test(spelt.at(-1) ?? "");
    if (unit) spelt.push(isWhole ? `(${spelt.pop()} * $${unit})` : `* $${unit}`);
    else if (dice && /[<>]/.test(text[index + dice.length] ?? "")) throw new NotAFormula(COUNTING);
    else if (dice)
      spelt.push(isAfterCount && dice[0] === "d" ? `** '${dice}'` : `$dice('${dice}')`);
    else if (condition) spelt.push(`has($word('${groups.whose ?? ""}has:${condition}'))`);
    else if (word) spelt.push(`${groups.negated ? "!=" : "=="} $word('${word}')`);
    else if (differs) spelt.push("!=");
    else if (other || name === '"' || name === "'")
      throw new NotAFormula(`a formula cannot have ${quote(other ?? name)} in it`);
    else spelt.push(WORDS.get(name ?? "") ?? name ?? number ?? (sign === "=" ? "==" : `${sign}`));
    isAfterCount =
      !unit && (sign === ")" || number !== undefined || (name !== undefined && !WORDS.has(name)));
    isAfterAmount = !unit && Boolean(dice ?? number ?? sign === ")");
  }
  return spelt.join(" ");
}

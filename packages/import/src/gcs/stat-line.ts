import { quote } from "@lobber/core/files";
import type { Part } from "../file/part.js";

/** Told of what a card leaves out or guesses, as a sentence. */
export type Caveat = (text: string) => void;

const DICE = /^([1-9]\d{0,2})d6?([-+]\d{1,4})?(x[1-9]\d{0,2})?$/;
const TYPE = /^(cr|cut|burn)$/;
const EXPLOSIVE = /^ex\*?$/;
const MODIFIERS = /^(inc|sur|dkb)$/;
/** The dice and divisor that start `calc.damage`, and those in its brackets. */
const WORKED_OUT = /^([^\s(]+)(?:\(([\d.]+)\))?[^[]*(?:\[([^\s(\]]+)(?:\(([\d.]+)\))?)?/;

const wordsOf = (weapon: Part): string[] =>
  weapon
    .get("damage", "type")
    .text()
    .toLowerCase()
    .match(/[^\s,]+/g) ?? [];

export function explodes(weapon: Part): boolean {
  return wordsOf(weapon).some((word) => EXPLOSIVE.test(word));
}

/** A weapon's damage as the GURPS ruleset reads it, if it is of a kind that the ruleset has. */
export function statLineOf(weapon: Part, caveat: Caveat): string | undefined {
  const damage = weapon.get("damage");
  // Only the worked-out line has the bonuses from the item's features and the character's traits.
  const workedOut = weapon.get("calc", "damage").text();
  const [, total = "", divisor, fragments = "", fragmentDivisor] = WORKED_OUT.exec(workedOut) ?? [];
  const isWorkedOut = diceOf(total) !== undefined && !workedOut.includes("per die");
  const dice = isWorkedOut
    ? diceOf(total)
    : diceOf(damage.get("base").text(), damage.get("modifier_per_die").number(0));
  const [type = "", ...tags] = wordsOf(weapon);
  if (dice === undefined || !TYPE.test(type)) return undefined;

  const explosive = tags.find((tag) => EXPLOSIVE.test(tag));
  const modifiers = [...new Set(tags.filter((tag) => MODIFIERS.test(tag)))];
  const others = tags.filter((tag) => !EXPLOSIVE.test(tag) && !MODIFIERS.test(tag)).join(" ");
  if (!explosive) caveat('Its damage is not marked "ex", but is taken to be explosive.');
  if (others) caveat(`The ${quote(others)} in its damage is not modelled.`);

  const piercing = divisorOf(divisor, damage.get("armor_divisor"), caveat);
  const line = [`${dice}${piercing}`, type, explosive ?? "ex", ...modifiers].join(" ");
  const written = damage.get("fragmentation").text();
  if (written === "") return line;
  const fragmentDice = diceOf(fragments) ?? diceOf(written);
  const fragmentType = damage.get("fragmentation_type").text().toLowerCase() || "cut";
  if (fragmentDice === undefined || !TYPE.test(fragmentType)) {
    caveat(`Its fragments, ${quote(`${written} ${fragmentType}`)}, are not modelled.`);
    return line;
  }
  const sharpness = divisorOf(fragmentDivisor, damage.get("fragmentation_armor_divisor"), caveat);
  return `${line} [${fragmentDice}${sharpness}${fragmentType === "cut" ? "" : ` ${fragmentType}`}]`;
}

function diceOf(written: string, perDie = 0): string | undefined {
  const text = written.slice(0, 40).toLowerCase().replace("×", "x");
  const [dice, count, add = 0, times = ""] = DICE.exec(text.replace(/ ?([-+x]) ?/g, "$1")) ?? [];
  if (dice === undefined || perDie === 0) return dice;
  const sum = Number(add) + Math.trunc(perDie * Number(count));
  return diceOf(`${count}d${sum > 0 ? "+" : ""}${sum || ""}${times}`);
}

function divisorOf(workedOut: string | undefined, given: Part, caveat: Caveat): string {
  const divisor = Math.round((Number(workedOut) || given.number(1)) * 100) / 100;
  const isUsable = divisor > 0 && divisor < 1000;
  if (!isUsable && divisor !== 0) caveat(`An armour divisor of ${divisor} is left out.`);
  return isUsable && divisor !== 1 ? `(${divisor})` : "";
}

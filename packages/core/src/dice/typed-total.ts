import { badInput, quote } from "../errors.js";
import { readNumber } from "../files/read/number.js";
import { formatCount } from "../format.js";
import { parseDice } from "./notation.js";
import type { RollRequest } from "./table-dice.js";
import { totalOfFaces } from "./total.js";

/** The numbers of `12`, `3+4+5`, `3 4 5` or `1-1+0`, or undefined if the text is anything else. */
export function numbersIn(text: string): number[] | undefined {
  const spaced = text
    .replace(/[−–]/g, "-")
    .replace(/(\d)\s*\+\s*(?=-?\d)/g, "$1 ")
    .replace(/(\d)\s*-\s*(?=\d)/g, "$1 -");
  const numbers = spaced.trim().split(/\s+/).map(readNumber);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

/**
 * The total that a player means by what they typed for these dice. One number is the total. A number
 * for each die is read as the dice are, so the lowest of `4d6kh3` is dropped. Others are added up.
 * Where the rules want each die, it is the list of them.
 */
export function readTotal(
  text: string,
  { dice, each }: Pick<RollRequest, "dice" | "each">,
): number | number[] {
  const refuse = (cause: string): Error => badInput("bad-dice", `${quote(text.trim())} ${cause}`);
  const numbers = numbersIn(text);
  if (numbers === undefined)
    throw refuse("is not a total. Type one number, or each die, as in 3+4+5");
  if (each) return numbers;
  const sum = numbers.reduce((total, number) => total + number, 0);
  if (numbers.length === 1) return sum;

  const spec = parseDice(dice);
  const read = totalOfFaces(spec, numbers);
  if (read !== undefined) return read;
  const { terms } = spec;
  if (terms.some((term) => (term.keep ?? term.successFrom ?? term.successTo) !== undefined))
    throw refuse(`is not how ${dice} can fall. Type every die, or only the total`);
  if (terms.some(({ explodesOn }) => explodesOn !== undefined)) return sum;

  const count = terms.reduce((dice, term) => dice + term.count, 0);
  const counted = `is ${formatCount(numbers.length, "number")}, and the roll is ${dice}`;
  if (numbers.length > count) throw refuse(`${counted}. Type the dice alone, without any add`);
  if (numbers.length === count && terms.length === 1) throw refuse(`is not how ${dice} can fall`);
  // "1 2" for 3d6 is a die left out or a slip for 12, while "10 14" for 8d6 is two handfuls.
  const looksLikeFaces = numbers.every((number) => spec.faces.includes(number));
  if (numbers.length < count && looksLikeFaces && !text.includes("+"))
    throw refuse(`${counted}. Type every die, or only the total`);
  return sum;
}

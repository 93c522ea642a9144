import type { DiceEntry } from "@lobber/core";
import { numbersIn } from "@lobber/core/dice";
import { badInput, quote } from "@lobber/core/files";

export interface TypedDice {
  readonly entries: readonly DiceEntry[];
  /** The list ends with `ask`. */
  readonly asks: boolean;
}

/** Reads `12,3+4,5`, `11,auto` or `11,ask`. */
export function readDice(text: string): TypedDice {
  const words =
    text
      .toLowerCase()
      .replace(/\s*\+\s+/g, "+")
      .match(/[^\s,;]+/g) ?? [];
  if (/^\s*,|,\s*,/.test(text))
    throw badInput("bad-dice", "a roll is left empty. Write roll to have Lobber make it");
  const asks = words.at(-1) === "ask";
  const entries = (asks ? words.slice(0, -1) : words).map((word, i): DiceEntry => {
    // Several numbers stay apart, since the rules may want each die.
    const numbers = word.includes("-", 1) ? undefined : numbersIn(word);
    if (numbers) return numbers.length === 1 ? (numbers[0] as number) : numbers;
    if (word === "roll" || (word === "auto" && i === words.length - 1)) return word;
    const cause =
      word === "auto" || word === "ask"
        ? `${word} is for all the rest, so it must come last`
        : `${quote(word)} is not a total. Give one number for each roll, such as 12,7,5 or 11,auto`;
    throw badInput("bad-dice", cause);
  });
  return { entries, asks };
}

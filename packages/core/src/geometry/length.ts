import { badInput, quote } from "../errors.js";
import { ambiguityOf, readNumber } from "../files/read/number.js";

const UNITS: readonly (readonly [name: RegExp, unit: string, feet: number])[] = [
  [/^(ft\.?|foot|feet|['′’])$/, "ft", 1],
  [/^(yds?\.?|yards?)$/, "yd", 3],
  [/^(m\.?|met(er|re)s?)$/, "m", 1 / 0.3048],
];

export interface Length {
  readonly amount: number;
  /** `ft`, `yd` or `m`. */
  readonly unit: string;
  readonly feet: number;
}

/** Reads "5 ft", "5'", "2 yards" or "1,5 m". */
export function parseLength(text: string): Length {
  return lengthFrom(0, text);
}

/** Reads a length that may be below 0, such as "-4 ft". */
export function parseElevation(text: string): Length {
  return lengthFrom(-1e6, text);
}

function lengthFrom(least: number, text: string): Length {
  const trimmed = text.trim().toLowerCase();
  const digits = /^[-−–+\d.,]*/.exec(trimmed)?.[0] ?? "";
  const amount = readNumber(digits);
  const found = UNITS.find(([name]) => name.test(trimmed.slice(digits.length).trim()));
  const ambiguity = ambiguityOf(digits);
  if (ambiguity) throw badInput("bad-value", `${quote(text)} ${ambiguity}`);
  if (amount === undefined || found === undefined) {
    throw badInput(
      "bad-value",
      `${quote(text)} is not a length; write one like 5 ft, 2 yd or 1.5 m`,
    );
  }
  if (amount < least || amount > 1e6) {
    throw badInput(
      "bad-value",
      `the length ${quote(text)} must be from ${least < 0 ? "−1,000,000" : 0} to 1,000,000`,
    );
  }
  return { amount, unit: found[1], feet: amount * found[2] };
}

import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export const COLUMNS = 80;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const CONTROLS = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
/** The spaces in "[3, 4]" and "stunned 5%", at which a line should not break. */
const INNER_SPACES = /(?<=\[-?[\d.]+,) (?=-?[\d.]+\])| (?=[<>]?[\d.]+%)/g;
const NO_BREAK = "\u00a0";

/** Text that cannot move the cursor, start a line or reorder what follows it. */
export function harmless(text: string): string {
  return text.replace(CONTROLS, (control) => (/\s/.test(control) ? " " : "\ufffd"));
}

/** JSON whose control characters are all escaped, which `JSON.stringify` does only for some. */
export function harmlessJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** How many columns a terminal gives it. */
export const widthOf: (text: string) => number = stringWidth;

export function shorten(text: string, width: number): string {
  const clean = harmless(text);
  if (widthOf(clean) <= width) return clean;
  const [start] = wrapAnsi(clean, width - 1, { hard: true, wordWrap: false }).split("\n");
  return `${start}…`;
}

/** Breaks text into lines at its spaces, and inside a word only if that is too long for a line. */
export function wrap(text: string, width: number): string[] {
  const clean = harmless(text);
  if (widthOf(clean) <= width) return [clean];
  return wrapAnsi(clean.replace(INNER_SPACES, NO_BREAK), width, { hard: true })
    .replaceAll(NO_BREAK, " ")
    .split("\n");
}

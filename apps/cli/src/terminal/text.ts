import { eastAsianWidth } from "get-east-asian-width";

export const COLUMNS = 80;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const CONTROLS = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/g;
/** Latin, punctuation and drawing characters, each of which is one column wide. */
const NARROW = /^[ -\u02ff\u2010-\u2027\u2190-\u22ff\u2500-\u259f]*$/;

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

function widthOfCharacter(character: string): number {
  // This selector makes the character before it a wide emoji.
  if (character === "\ufe0f") return 1;
  if (/[\p{Mn}\p{Me}\p{Cf}]/u.test(character)) return 0;
  return eastAsianWidth(character.codePointAt(0) as number);
}

/** How many columns a terminal gives it. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  let width = 0;
  for (const character of text) width += widthOfCharacter(character);
  return width;
}

/** A word in pieces that each fit. */
function broken(word: string, width: number): string[] {
  if (widthOf(word) <= width) return [word];
  const pieces = [""];
  let used = 0;
  for (const character of word) {
    const more = widthOfCharacter(character);
    if (used > 0 && used + more > width) {
      pieces.push("");
      used = 0;
    }
    pieces[pieces.length - 1] += character;
    used += more;
  }
  return pieces;
}

export function shorten(text: string, width: number): string {
  const clean = harmless(text);
  return widthOf(clean) <= width ? clean : `${broken(clean, width - 1)[0]}…`;
}

/** Breaks text into lines at its spaces, but not inside "[3, 4]" or "stunned 5%". */
export function wrap(text: string, width: number): string[] {
  const clean = harmless(text);
  if (widthOf(clean) <= width) return [clean];
  const lines: string[] = [];
  const words = clean.match(/\[-?[\d.]+, -?[\d.]+\]\S*|[^ ]+(?: [<>]?[\d.]+%\S*)?/g) ?? [""];
  for (const word of words.flatMap((whole) => broken(whole, width))) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last) + 1 + widthOf(word) <= width)
      lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

import { isScalar } from "yaml";
import { type Shortened, type Stretch, strictJson } from "./reading.js";

// The YAML parser takes over a second and 70 MB for every 5,000 walls, which an imported map cannot
// afford. So long stretches of simple one-line entries are read as JSON, and the parser is given a
// marker in place of each. Any doubt leaves a stretch to the parser.

export const LONG_LIST = 50;
const MARKER = "lobber-stretch-";
const ENTRY = /^ *- [[{][\w ,.:{}[\]-]*[\]}] *$/;
const UNLIKE_JSON = /:(?! )|\bN(?:ull|ULL)\b/;
/**
 * A number that may not print as it was typed, such as 1.50. It could be an id, so it must stay
 * text.
 */
const ODD_NUMBER =
  /(?<![\w.-])(?!(?:0|-?[1-9]\d{0,5}|-?(?:[1-9]\d{0,5}\.|0\.(?!0{6}))\d{0,8}[1-9])[ ,\]}])[-\d]/;
/** Here a number is a coordinate, however it is spelt. */
const WALL_END = /[{ ,](?:from|to): \[[^[\]]*\]/g;

export function unshortened(text: string): Shortened {
  return { text, stretches: new Map() };
}

export function shorten(text: string, file: string): Shortened {
  if (text.includes(MARKER)) return unshortened(text);
  const lines = text.split("\n");
  const kept: string[] = [];
  const stretches = new Map<string, Stretch>();
  for (let start = 0, end = 0; start < lines.length; start = end) {
    const dash = dashOf(lines[start]);
    do end++;
    while (dash !== -1 && dashOf(lines[end]) === dash);
    // The first and last entries stay, so that comments around them have something to belong to.
    const texts = lines.slice(start + 1, end - 1).map((line) => line.slice(dash + 2));
    const values = end - start >= LONG_LIST ? valuesOf(texts, file) : undefined;
    if (values === undefined) {
      for (let i = start; i < end; i++) kept.push(lines[i] as string);
      continue;
    }
    const marker = `${MARKER}${stretches.size}`;
    kept.push(lines[start] as string, `${" ".repeat(dash)}- ${marker}`);
    stretches.set(marker, { line: kept.length, texts, values });
    kept.push(lines[end - 1] as string);
  }
  return { text: kept.join("\n"), stretches };
}

/** The stretch that a parsed entry stands for, if it is a marker. */
export function stretchAt(node: unknown, { stretches }: Shortened): Stretch | undefined {
  return isScalar(node) ? stretches.get(node.value as string) : undefined;
}

/** The line in the whole text of a line in the shortened one. */
export function wholeLine(line: number, { stretches }: Shortened): number {
  let whole = line;
  for (const stretch of stretches.values())
    if (stretch.line < line) whole += stretch.texts.length - 1;
  return whole;
}

/** The column of a simple entry's dash, or -1 for any other line. */
function dashOf(line = ""): number {
  const isSimple =
    ENTRY.test(line) &&
    !UNLIKE_JSON.test(line) &&
    !ODD_NUMBER.test(line.slice(line.indexOf("-") + 1).replace(WALL_END, ""));
  return isSimple ? line.indexOf("-") : -1;
}

function valuesOf(texts: readonly string[], file: string): unknown[] | undefined {
  // No line has quotes of its own, so empty text between them shows that each is one whole value.
  const json = texts
    .join(',"",')
    .replace(/(?!(?:true|false|null)[ ,\]}])\b[A-Za-z_][\w-]*/g, '"$&"');
  const values = strictJson(`[${json}]`, file);
  if (!Array.isArray(values) || values.length !== 2 * texts.length - 1) return undefined;
  if (!values.every((value, i) => i % 2 === 0 || value === "")) return undefined;
  return values.filter((_, i) => i % 2 === 0);
}

import { type Shape, shape } from "./shape.js";
import { percent as withDecimals } from "./views/index.js";

export const FONT = "Inter, system-ui, -apple-system, 'Segoe UI', Helvetica, Arial, sans-serif";

interface Lettering {
  readonly size: number;
  readonly fill: string;
  readonly weight?: number;
  readonly anchor?: "middle" | "end";
}

/** A line of text whose middle is at `y`. Not every viewer knows `dominant-baseline`. */
export function text(x: number, y: number, words: string, lettering: Lettering): Shape {
  const { size, fill, weight, anchor } = lettering;
  const font = { "font-size": size, "font-weight": weight, "text-anchor": anchor };
  return shape("text", { x, y: y + size * 0.35, fill, ...font }, words);
}

/** An estimate, since the viewer chooses the font. */
export function widthOf(words: string, size: number): number {
  let ems = 0;
  for (const letter of words) {
    if (/[ .,:;·'il()]/.test(letter)) ems += 0.3;
    else if (/[%mwMW]/.test(letter)) ems += 0.92;
    else if (letter >= "\u2e80") ems += 1.05;
    else ems += /[A-Z]/.test(letter) ? 0.7 : 0.58;
  }
  return ems * size;
}

export function clipped(words: string, size: number, width: number): string {
  const letters = [...words.slice(0, 1000)];
  if (widthOf(letters.join(""), size) <= width) return words;
  let used = size;
  const end = letters.findIndex((letter) => {
    used += widthOf(letter, size);
    return used > width;
  });
  return `${letters.slice(0, end).join("").trimEnd()}…`;
}

export function wrapped(words: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(/\s+/)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(clipped(word, size, width));
  }
  return lines;
}

/** A chance, never rounded to impossible or certain. */
export function percent(p: number): string {
  return withDecimals(p, 0);
}

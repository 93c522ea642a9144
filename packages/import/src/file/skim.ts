import { encodingOf, LIMITS } from "@lobber/core/files";

/** From one byte up to, but not including, another. */
export type Span = readonly [start: number, end: number];

/** What one pass over a JSON object's bytes can tell, without building any of it. */
export interface Skim {
  readonly keys: ReadonlySet<string>;
  /** The insides of the strings that are not worth parsing, which are pictures. */
  readonly bulk: readonly Span[];
  /** The inside of the top-level `image`. It is among the bulk. */
  readonly image: Span | undefined;
  /** Why the pass stopped. */
  readonly end: "whole" | "cut-short" | "more-follows" | "too-deep" | "too-big" | "too-many-values";
}

/** Parsing takes many times a text's size in memory, so what is parsed has limits of its own. */
export const PARSE_LIMITS = { bytes: 32 * 2 ** 20, values: 2_000_000 } as const;

const BULKY_BYTES = 2 ** 16;
const MOST_KEYS = 1_000;
const LONGEST_KEY_BYTES = 64;
const [SPACE, QUOTE, COMMA, COLON, BACKSLASH] = [0x20, 0x22, 0x2c, 0x3a, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

/** Undefined if the bytes do not open as a JSON object. */
export function skim(bytes: Uint8Array): Skim | undefined {
  const text = new CodeUnits(bytes);
  const { step } = text;
  const first = text.nextVisible(text.start);
  if (text.at(first) !== OPEN_OBJECT) return undefined;

  const keys = new Set<string>();
  const bulk: Span[] = [];
  let image: Span | undefined;
  const stop = (end: Skim["end"]): Skim => ({ keys, bulk, image, end });
  let [depth, values, skipped] = [0, 0, 0];
  let key = "";
  let isValue = false;
  for (let i = first; i < bytes.length; i += step) {
    if (i - skipped > PARSE_LIMITS.bytes) return stop("too-big");
    const unit = text.at(i);
    if (unit === QUOTE) {
      const start = i + step;
      i = text.closingQuote(start);
      if (i >= bytes.length) break;
      if (depth === 1 && !isValue) {
        key = text.ascii(start, Math.min(i, start + LONGEST_KEY_BYTES));
        if (keys.size < MOST_KEYS) keys.add(key);
      }
      const isImage = depth === 1 && isValue && key === "image" && !image;
      if (isImage) image = [start, i];
      if (isImage || i - start > BULKY_BYTES) {
        bulk.push([start, i]);
        skipped += i - start;
      }
    } else if (unit === COLON) isValue = true;
    else if (unit === CLOSE_OBJECT || unit === CLOSE_LIST) {
      if (--depth > 0) continue;
      if (text.at(text.nextVisible(i + step)) === OPEN_OBJECT) return stop("more-follows");
      return stop(bytes.length - skipped > PARSE_LIMITS.bytes ? "too-big" : "whole");
    } else if (unit === COMMA || unit === OPEN_OBJECT || unit === OPEN_LIST) {
      isValue = false;
      if (unit !== COMMA && ++depth > LIMITS.nesting) return stop("too-deep");
      if (++values > PARSE_LIMITS.values) return stop("too-many-values");
    }
  }
  return stop("cut-short");
}

/** UTF-8 or UTF-16 text, read in place. Every position is a byte's. */
class CodeUnits {
  readonly step: number;
  /** Past any byte-order mark. */
  readonly start: number;
  private readonly low: number;

  constructor(private readonly bytes: Uint8Array) {
    const encoding = encodingOf(bytes);
    this.step = encoding === "utf-8" ? 1 : 2;
    this.low = encoding === "utf-16be" ? 1 : 0;
    this.start = this.at(0) === 0xfeff ? 2 : this.ascii(0, 3) === "\xef\xbb\xbf" ? 3 : 0;
  }

  at(i: number): number {
    const low = this.bytes[i + this.low] ?? 0;
    return this.step === 1 ? low : low | ((this.bytes[i + 1 - this.low] ?? 0) << 8);
  }

  ascii(start: number, end: number): string {
    let text = "";
    for (let i = start; i < end; i += this.step) text += String.fromCharCode(this.at(i));
    return text;
  }

  nextVisible(start: number): number {
    let i = start;
    while (i < this.bytes.length && this.at(i) <= SPACE) i += this.step;
    return i;
  }

  /** Nearly all of a map's bytes pass through this loop. */
  closingQuote(start: number): number {
    const { bytes, step, low } = this;
    const { length } = bytes;
    for (let i = start; i < length; i += step) {
      const byte = bytes[i + low];
      if ((byte !== QUOTE && byte !== BACKSLASH) || this.at(i) !== byte) continue;
      if (byte === QUOTE) return i;
      i += step;
    }
    return length;
  }
}

import { LIMITS } from "../limits.js";
import { type Fields, put } from "../values.js";

// The YAML parser takes longer to start than a throw takes to resolve. So the plain YAML that most
// scenes are written in is read here. At the first doubt this gives up, and the parser reads the
// file and reports its faults.

const DOUBT = new Error("not plain YAML");
/** A plain scalar starts with none of YAML's marks, and holds no comment and no colon. */
const START = String.raw`(?:[^-?:,[\]{}#&*!|>'"%@\`~<\s]|-[\d.])`;
const IN_BLOCK = new RegExp(`${START}[^:#\\n]*`, "y");
const IN_FLOW = new RegExp(`${START}[^:#\\n,[\\]{}]*`, "y");
const QUOTED = /"[^"\\\n]*"|'[^'\n]*'/y;
const KEY = /[A-Za-z][\w-]{0,99}:(?=[ \n])/y;
/** Spaces, comments and line ends. */
const SPACE = /(?:[ \n]+|(?<![^ \n])#[^\n]*)*/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const UNUSUAL = /[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029\ufeff]/;

/** What `yaml` would give for a plain document, with `007` and `1.50` left as text; else undefined. */
export function readPlainYaml(text: string): Fields | undefined {
  if (UNUSUAL.test(text)) return undefined;
  try {
    return new PlainReader(`${text}\n`).document();
  } catch (error) {
    // A pattern runs out of stack on millions of comments.
    if (error === DOUBT || error instanceof RangeError) return undefined;
    throw error;
  }
}

class PlainReader {
  private at = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  document(): Fields {
    this.take(SPACE);
    if (this.column() !== 0) throw DOUBT;
    return this.map(0);
  }

  private take(pattern: RegExp): string | undefined {
    const { at } = this;
    pattern.lastIndex = at;
    if (!pattern.test(this.text)) return undefined;
    this.at = pattern.lastIndex;
    return this.text.slice(at, this.at);
  }

  private eat(mark: string): boolean {
    const isThere = this.text.startsWith(mark, this.at);
    if (isThere) this.at += mark.length;
    return isThere;
  }

  /** -1 at the end of the text. */
  private column(): number {
    if (this.at === this.text.length) return -1;
    return this.at === 0 ? 0 : this.at - this.text.lastIndexOf("\n", this.at - 1) - 1;
  }

  /** Skips spaces and comments, and says whether that led to another line. */
  private skip(): boolean {
    return (this.take(SPACE) as string).includes("\n");
  }

  private key(map: Fields): string {
    const key = this.take(KEY)?.slice(0, -1);
    if (key === undefined || Object.hasOwn(map, key) || scalar(key) !== key) throw DOUBT;
    return key;
  }

  private map(indent: number): Fields {
    if (++this.depth > LIMITS.nesting / 2) throw DOUBT;
    const map: Fields = {};
    while (this.column() === indent) {
      const key = this.key(map);
      put(map, key, this.skip() ? this.below(indent) : this.inline(indent));
    }
    if (this.column() > indent) throw DOUBT;
    this.depth--;
    return map;
  }

  /** The value of a key that has nothing after it on its own line. */
  private below(indent: number): unknown {
    const column = this.column();
    if (column >= indent && this.text.startsWith("- ", this.at)) return this.list(column);
    return column > indent ? this.map(column) : null;
  }

  private list(indent: number): unknown[] {
    const list: unknown[] = [];
    while (this.column() === indent && this.eat("- ")) {
      if (this.skip()) throw DOUBT;
      KEY.lastIndex = this.at;
      list.push(KEY.test(this.text) ? this.map(this.column()) : this.inline(indent));
    }
    if (this.column() > indent) throw DOUBT;
    return list;
  }

  private inline(indent: number): unknown {
    if (this.eat("|\n")) return this.literal(indent);
    const value = this.value(indent, IN_BLOCK);
    if (!this.skip()) throw DOUBT;
    return value;
  }

  /** Rows of text, such as a map, with no blank line among them. */
  private literal(indent: number): string {
    const margin = this.take(/ +(?=[^ \n])/y) ?? "";
    if (margin.length <= indent) throw DOUBT;
    let rows = "";
    do rows += this.take(/[^\n]*\n/y);
    while (this.eat(margin));
    if (/^ *\n/m.test(rows) || this.take(/\n* *(?:#| \n)/y) !== undefined) throw DOUBT;
    this.skip();
    return rows;
  }

  private value(indent: number, plain: RegExp): unknown {
    if (this.eat("[")) {
      const list: unknown[] = [];
      this.entries(indent, "]", () => list.push(this.value(indent, IN_FLOW)));
      return list;
    }
    if (this.eat("{")) {
      const map: Fields = {};
      this.entries(indent, "}", () => {
        const key = this.key(map);
        if (this.skip()) throw DOUBT;
        put(map, key, this.value(indent, IN_FLOW));
      });
      return map;
    }
    const quoted = this.take(QUOTED);
    if (quoted !== undefined) return quoted.slice(1, -1);
    const text = this.take(plain);
    if (text === undefined) throw DOUBT;
    let end = text.length;
    while (text[end - 1] === " ") end--;
    return scalar(text.slice(0, end));
  }

  private entries(indent: number, close: string, read: () => void): void {
    if (++this.depth > LIMITS.nesting / 2) throw DOUBT;
    const skip = (): void => {
      if (this.skip() && this.column() <= indent) throw DOUBT;
    };
    for (skip(); !this.eat(close); skip()) {
      read();
      skip();
      if (!this.eat(",") && this.text[this.at] !== close) throw DOUBT;
    }
    this.depth--;
  }
}

function scalar(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  if (text === "null" || text === "Null" || text === "NULL") return null;
  const number = Number(text);
  return Number.isFinite(number) && String(number) === text ? number : text;
}

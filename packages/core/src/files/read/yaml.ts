import {
  Composer,
  type CST,
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  Parser,
  type YAMLError,
  YAMLParseError,
} from "yaml";
import { badInput, type Path } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { shorten, stretchAt, unshortened, wholeLine } from "./long-lists.js";
import { entryFor, lineAt, type Reading, type Shortened } from "./reading.js";
import { type Refuse, TOO_DEEP, valueOfYaml } from "./yaml-value.js";

// Keys given twice are found as the value is built, and tags such as !!set mean nothing in a scene.
const OPTIONS = { merge: true, uniqueKeys: false, resolveKnownTags: false } as const;

export function parseYaml(text: string, refuse?: Refuse): Document.Parsed {
  const [first, second] = new Composer(OPTIONS).compose(tokensOf(text, refuse), true, text.length);
  const document = first as Document.Parsed;
  if (second)
    document.errors.push(
      new YAMLParseError([second.range[0], second.range[1]], "MULTIPLE_DOCS", ""),
    );
  return document;
}

/** Refuses deep nesting as soon as it is met, not after megabytes of it have been parsed. */
function* tokensOf(text: string, refuse: Refuse | undefined): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.nesting + 2) refuse?.(parser.offset, "limit", TOO_DEEP);
  }
  yield* parser.end();
}

export function readYaml(text: string, file: string): Reading {
  const short = shorten(text, file);
  return read(short, file) ?? (read(unshortened(text), file) as Reading);
}

/** Undefined if a stretch turns out not to be in a list: it may be in a block of text. */
function read(source: Shortened, file: string): Reading | undefined {
  const refuse: Refuse = (offset, code, cause) => {
    throw badInput(
      code,
      `${file}, line ${wholeLine(lineAt(source.text, offset), source)}: ${cause}`,
    );
  };
  const { errors, warnings, contents } = parseYaml(source.text, refuse);
  const error = errors[0] ?? warnings[0];
  if (error) refuse(error.pos[0], "bad-syntax", causeOf(error));
  const unmet = new Set(source.stretches.values());
  const value = valueOfYaml(contents, refuse, (node) => {
    const stretch = stretchAt(node, source);
    if (stretch) unmet.delete(stretch);
    return stretch;
  });
  if (unmet.size > 0) return undefined;
  return {
    format: "yaml",
    value,
    shortened: source,
    lineOf: (path) => lineIn(contents, source, path),
  };
}

function causeOf({ code, message }: YAMLError): string {
  if (message.startsWith("Implicit")) return "a key needs a colon and then a space, such as hp: 10";
  return CAUSES[code] ?? `this is not valid YAML (${message})`;
}

const CAUSES: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY:
    "this line or one beside it is out of line or lacks its dash, or text with a colon in it needs quotes",
  BLOCK_IN_FLOW: "a comma or a closing bracket is missing between { } or [ ]",
  MULTIPLE_DOCS: "a second document starts here; keep one to a file",
  TAB_AS_INDENT: "this line is indented with a tab, which YAML does not allow; use spaces",
};

function lineIn(contents: unknown, source: Shortened, path: Path): number {
  let node = contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  const line = (): number => wholeLine(lineAt(source.text, offset), source);
  for (const key of path) {
    // A number under a block of text is one of its rows.
    if (isScalar(node) && node.type === "BLOCK_LITERAL" && typeof key === "number")
      return line() + 1 + key;
    const pair = isMap(node) ? entryFor(node.items, (item) => item.key, key) : undefined;
    const [marker, past] = isSeq(node) ? entryAt(node.items, Number(key), source) : [pair?.key, 0];
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    if (past > 0) return line() + past;
    node = pair ? pair.value : marker;
  }
  return line();
}

/** The node for an entry of a list and, if that is a stretch, how far into it the entry is. */
function entryAt(nodes: readonly unknown[], index: number, source: Shortened): [unknown, number] {
  let past = index;
  for (const node of nodes) {
    const length = stretchAt(node, source)?.values.length ?? 1;
    if (past < length) return [node, past];
    past -= length;
  }
  return [undefined, 0];
}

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
  YAMLParseError,
} from "yaml";
import type { Path } from "../errors.js";
import { LIMITS } from "../limits.js";
import { isFields, put } from "../values.js";
import { takeLongLists } from "./long-lists.js";
import { entryFor, fail, lineAt, type Reading } from "./reading.js";
import { looseName } from "./suggest.js";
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
  const { lists, rest } = takeLongLists(text, file);
  // Blank lines keep the numbering, but cost time, so they are put back only to report an error.
  const numbered = (): string => rest.map((line) => line ?? "").join("\n");
  const short = rest.filter((line) => line !== undefined).join("\n");
  const refuse: Refuse = (offset, code, cause) =>
    fail(file, numbered(), offset + takenBefore(offset, rest), code, cause);

  const value = parsed(short, refuse);
  if (isFields(value)) for (const { key, items } of lists) put<unknown>(value, key, items);
  return {
    format: "yaml",
    value,
    lineOf(path) {
      const list = lists.find(({ key }) => looseName(key) === looseName(String(path[0])));
      return list && typeof path[1] === "number" ? list.line + path[1] : lineIn(numbered(), path);
    },
  };
}

const CAUSES: Readonly<Record<string, string>> = {
  MULTIPLE_DOCS: "a second document starts here; keep one to a file",
  TAB_AS_INDENT: "this line is indented with a tab, which YAML does not allow; use spaces",
};

function parsed(text: string, refuse: Refuse): unknown {
  const { errors, warnings, contents } = parseYaml(text, refuse);
  const error = errors[0] ?? warnings[0];
  if (error === undefined) return valueOfYaml(contents, refuse);
  const cause = CAUSES[error.code] ?? `this is not valid YAML (${error.message})`;
  return refuse(error.pos[0], "bad-syntax", cause);
}

/** How many lines were taken out ahead of an offset into what remained. */
function takenBefore(offset: number, rest: readonly (string | undefined)[]): number {
  let [taken, passed] = [0, 0];
  for (const line of rest) {
    if (line === undefined) taken++;
    else passed += line.length + 1;
    if (passed > offset) break;
  }
  return taken;
}

function lineIn(text: string, path: Path): number {
  // A list that is past its limit must not be parsed again just to find its key.
  const top = path.length === 1 ? `\n${text}`.indexOf(`\n${path[0]}:`) : -1;
  if (top !== -1) return lineAt(text, top);
  let node: unknown = parseYaml(text).contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const key of path) {
    // A number under a block of text is one of its rows.
    if (isScalar(node) && node.type === "BLOCK_LITERAL" && typeof key === "number")
      return lineAt(text, offset) + 1 + key;
    const pair = isMap(node) ? entryFor(node.items, (item) => item.key, key) : undefined;
    const marker: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
    node = pair ? pair.value : marker;
  }
  return lineAt(text, offset);
}

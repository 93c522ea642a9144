import { type Document, isMap, isNode, isScalar, isSeq, parseDocument, visit } from "yaml";
import { badInput, type Path } from "../errors.js";
import { LIMITS } from "../limits.js";
import { isFields, put } from "../values.js";
import { takeLongLists } from "./long-lists.js";
import { readPlainYaml } from "./plain-yaml.js";
import { entryFor, fail, lineAt, measure, type Reading } from "./reading.js";
import { fold } from "./suggest.js";

export function parseYaml(text: string): Document.Parsed {
  return parseDocument(text, { merge: true, prettyErrors: false, logLevel: "error" });
}

export function readYaml(text: string, file: string): Reading {
  const { lists, rest } = takeLongLists(text, file);
  // Blank lines keep the numbering, but cost time, so they are put back only to report an error.
  const numbered = (): string => rest.map((line) => line ?? "").join("\n");
  const short = rest.filter((line) => line !== undefined).join("\n");
  const parsed = (): unknown => {
    const document = parseYaml(short);
    if (document.errors.length + document.warnings.length > 0) reportSyntax(numbered(), file);
    return toValue(document, file);
  };

  const value = readPlainYaml(short) ?? parsed();
  if (isFields(value)) for (const { key, items } of lists) put<unknown>(value, key, items);
  return {
    format: "yaml",
    value,
    lineOf(path) {
      const list = lists.find(({ key }) => fold(key) === fold(String(path[0])));
      return list && typeof path[1] === "number" ? list.line + path[1] : lineIn(numbered(), path);
    },
  };
}

const CAUSES: Readonly<Record<string, string>> = {
  DUPLICATE_KEY: "this key is given twice",
  MULTIPLE_DOCS: "a second document starts here; keep one to a file",
  TAB_AS_INDENT: "this line is indented with a tab, which YAML does not allow; use spaces",
};

function reportSyntax(text: string, file: string): never {
  const { errors, warnings } = parseYaml(text);
  const error = errors[0] ?? warnings[0];
  const cause = CAUSES[error?.code ?? ""] ?? `this is not valid YAML (${error?.message})`;
  return fail(
    file,
    text,
    error?.pos[0] ?? 0,
    error?.code === "DUPLICATE_KEY" ? "duplicate-key" : "bad-syntax",
    cause,
  );
}

function toValue(document: Document.Parsed, file: string): unknown {
  visit(document, {
    // A figure named 007 keeps its name. Where a number is wanted, the text is read as one later.
    Scalar(_, node) {
      const { value, source } = node;
      if (
        typeof value !== "string" &&
        value !== null &&
        typeof value !== "symbol" &&
        source &&
        String(value) !== source
      ) {
        node.value = source;
      }
    },
  });
  let value: unknown;
  try {
    value = document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw badInput("bad-syntax", `${file} is not valid YAML (${(error as Error).message})`);
  }
  if (measure(value, file, new Map()) > LIMITS.sceneBytes) {
    throw badInput(
      "limit",
      `${file} has aliases that expand past the limit of ${LIMITS.sceneBytes / 2 ** 20} MB`,
    );
  }
  return value;
}

function lineIn(text: string, path: Path): number {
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

import { type Node, parseTree, printParseErrorCode, visit } from "jsonc-parser";
import { type Path, quote } from "../errors.js";
import { LIMITS } from "../limits.js";
import { type Fields, put } from "../values.js";
import { entryFor, fail, lineAt, type Reading, strictJson } from "./reading.js";

const LENIENT = { allowTrailingComma: true };

/** Reads JSON, with comments and trailing commas allowed. */
export function readJson(text: string, file: string): Reading {
  const value = strictJson(text, file) ?? readLeniently(text, file);
  return { format: "json", value, lineOf: (path) => lineAt(text, offsetOf(text, path)) };
}

function readLeniently(text: string, file: string): unknown {
  const top: unknown[] = [];
  const open: (unknown[] | Fields)[] = [top];
  let key = "";
  const add = (value: unknown): void => {
    const parent = open.at(-1) ?? top;
    if (Array.isArray(parent)) parent.push(value);
    else put(parent, key, value);
  };
  const begin = (value: unknown[] | Fields, offset: number): void => {
    add(value);
    if (open.push(value) <= LIMITS.nesting + 1) return;
    fail(file, text, offset, "limit", `this is nested deeper than the limit of ${LIMITS.nesting}`);
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onLiteralValue: add,
      onObjectProperty(name, offset) {
        if (Object.hasOwn(open.at(-1) ?? top, name))
          fail(file, text, offset, "duplicate-key", `${quote(name)} is given twice`);
        key = name;
      },
      onError(code, offset) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, " $&")
          .toLowerCase();
        const cut = text.slice(offset).trim() === "" ? "; the file seems to be cut short" : "";
        fail(file, text, offset, "bad-syntax", `this is not valid JSON (${cause})${cut}`);
      },
    },
    LENIENT,
  );
  return top[0];
}

function offsetOf(text: string, path: Path): number {
  let node: Node | undefined = parseTree(text, [], LENIENT);
  let offset = node?.offset ?? 0;
  for (const key of path) {
    const children: Node[] = node?.children ?? [];
    const found: Node | undefined =
      node?.type === "array"
        ? children[Number(key)]
        : entryFor(children, (property) => property.children?.[0]?.value, key);
    if (found === undefined) break;
    offset = found.offset;
    node = found.type === "property" ? found.children?.[1] : found;
  }
  return offset;
}

/** The comments of a JSON text, each whole. */
export function jsonComments(text: string): string[] {
  const comments: string[] = [];
  visit(
    text,
    { onComment: (offset, length) => comments.push(text.slice(offset, offset + length)) },
    LENIENT,
  );
  return comments;
}

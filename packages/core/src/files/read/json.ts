import { printParseErrorCode, visit } from "jsonc-parser";
import { type Path, quote } from "../../errors.js";
import { type Fields, put } from "../../json.js";
import { LIMITS } from "../../limits.js";
import { fail, lineAt, type Reading, strictJson } from "./reading.js";
import { looseName } from "./suggest.js";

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

/** The file may spell a key in another letter case. */
function offsetOf(text: string, path: Path): number {
  const exact = deepest(text, path, String);
  if (exact.depth === path.length) return exact.offset;
  const loose = deepest(text, path, (key) => looseName(String(key)));
  return (loose.depth > exact.depth ? loose : exact).offset;
}

/** How far a path can be followed. It builds no tree, which would take fifty times the text's size. */
function deepest(
  text: string,
  path: Path,
  spell: (key: unknown) => string,
): { depth: number; offset: number } {
  let found = { depth: -1, offset: 0 };
  const meet = (here: Path, offset: number): boolean => {
    const isOnPath =
      here.length <= path.length && here.every((key, i) => spell(key) === spell(path[i]));
    if (isOnPath && here.length > found.depth) found = { depth: here.length, offset };
    return isOnPath && here.length < path.length;
  };
  visit(
    text,
    {
      onObjectBegin: (offset, _length, _line, _column, here) => meet(here(), offset),
      onArrayBegin: (offset, _length, _line, _column, here) => meet(here(), offset),
      // Without these, the visitor never resumes after a value that it was told to skip.
      onObjectEnd() {},
      onArrayEnd() {},
      onLiteralValue: (_value, offset, _length, _line, _column, here) => meet(here(), offset),
      onObjectProperty: (key, offset, _length, _line, _column, here) =>
        meet([...here(), key], offset),
    },
    LENIENT,
  );
  return found;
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

import { LobberError } from "@lobber/core";
import {
  badInput,
  type Path,
  readDocument,
  type SourceDocument,
  validate,
} from "@lobber/core/files";
import { type Fields, isFields, withValue } from "@lobber/core/json";
import { FILE_LIMITS } from "./limits.js";
import { located, mistake } from "./mistake.js";
import { fileSchema, type RulesetFile } from "./schema.js";
import { checkSlips, reworded } from "./slips.js";

const MOST_MISTAKES = 20;

export interface LoadOptions {
  /** The name that messages give it. */
  readonly file?: string | undefined;
  /** Told of each likely slip in a file that loads all the same. The message is the file, the line and the reason. */
  readonly onWarning?: ((message: string, line: number, reason: string) => void) | undefined;
}

/** Reads a file, and hands it to `use`. A mistake that either finds is given its file and line. */
export function withFile<V>(
  source: string | Uint8Array,
  { file = "the ruleset file" }: LoadOptions,
  use: (rules: RulesetFile, document: SourceDocument) => V,
): V {
  const document = located(file, undefined, () => {
    if (source.length <= FILE_LIMITS.bytes) return readDocument(source, file);
    throw badInput("limit", `${file} is over the limit of ${FILE_LIMITS.bytes / 2 ** 10} kB`);
  });
  return located(file, document, () => use(checkFile(document.value), document));
}

export function checkFile(value: unknown): RulesetFile {
  checkSize(value);
  checkSlips(value);
  // Each wrong key is taken away in turn, so that the next can be found.
  const mistakes: LobberError[] = [];
  for (let rest = value; mistakes.length < MOST_MISTAKES; ) {
    try {
      const file = validate(fileSchema, rest).value;
      if (mistakes.length === 0) return file;
      break;
    } catch (thrown) {
      const error = reworded(thrown);
      if (!(error instanceof LobberError)) throw error;
      const { path = [] } = error;
      if (mistakes.length > 0 && valueAt(rest, path) === undefined) break;
      mistakes.push(error);
      rest = path.length > 0 ? withValue(rest, path, undefined) : {};
    }
  }
  throw Object.assign(mistakes[0] as LobberError, { others: mistakes.slice(1) });
}

function valueAt(value: unknown, path: Path): unknown {
  return path.reduce((part, key) => (part as Fields | undefined)?.[key], value);
}

export function checkSize(value: unknown): void {
  inspect(value, [], { left: FILE_LIMITS.bytes });
}

/** Finds what the schema would be slow to refuse. */
function inspect(value: unknown, path: Path, room: { left: number }): void {
  room.left -= typeof value === "string" ? value.length + 1 : 1;
  if (room.left < 0) mistake({ path: [] }, "its aliases make it longer than the limit", "limit");
  if (path.length > 2 * FILE_LIMITS.depth)
    mistake({ path: path.slice(0, 4) }, "is nested too deeply", "limit");
  if (typeof value !== "object" || value === null) return;
  if (
    isFields(value) &&
    path[0] !== "tests" &&
    `${path}` !== "grenades" &&
    Object.keys(value).length > FILE_LIMITS.names
  )
    mistake({ path }, `is over the limit of ${FILE_LIMITS.names} keys`, "limit");
  for (const [key, item] of Object.entries(value)) {
    if (key === "__proto__") mistake({ path }, "cannot have a key named __proto__");
    inspect(item, [...path, Array.isArray(value) ? Number(key) : key], room);
  }
}

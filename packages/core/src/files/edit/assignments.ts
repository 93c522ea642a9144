import { badInput, LobberError, quote } from "../../errors.js";
import { isFields } from "../../json.js";
import { LIMITS } from "../../limits.js";
import { readDocument } from "../read/document.js";

/** `hex 3,4`, `hex [3, 4]` or `hex:3,4`. */
const HEX = /^hex[ :=[(]+(-?[\d.]+) *[,; ] *(-?[\d.]+) *[\])]?$/i;

export interface Assignment {
  readonly keys: readonly string[];
  readonly value: unknown;
}

/** Reads `figures.harris.at=[3, 4]`. */
export function readAssignment(text: string): Assignment {
  const equals = text.indexOf("=");
  if (equals === -1) throw badInput("usage", `${quote(text)} needs a value: write key=value`);
  const keys = text
    .slice(0, equals)
    .replace(/\[(\d+)\]/g, ".$1")
    .split(".");
  if (keys.some((key) => key.trim() === ""))
    throw badInput("usage", `${quote(text)} has an empty key: write key=value, or key.key=value`);
  if (keys.length > LIMITS.nesting)
    throw badInput("limit", `this is nested deeper than the limit of ${LIMITS.nesting}`);
  return { keys, value: readValue(text.slice(equals + 1)) };
}

/** Reads `st=12,dr=4`. A comma starts a new entry only outside brackets, and before a `key=`. */
export function readAssignments(text: string): Assignment[] {
  const entries: string[] = [];
  for (const piece of splitAtCommas(text)) {
    if (piece.trim() === "") continue;
    // "ceiling=2,5 m" has a decimal comma.
    const goesOn = /\d$/.test(entries.at(-1) ?? "") && /^\d[^=]*$/.test(piece);
    entries.push(goesOn ? `${entries.pop()},${piece}` : piece);
  }
  if (entries.length === 0) throw badInput("usage", "this is empty: write key=value,key=value");
  return entries.map(readAssignment);
}

/** Splits at the commas that are outside brackets and quotes. */
export function splitAtCommas(text: string): string[] {
  const pieces = [""];
  let depth = 0;
  // A quote counts only where a value starts, so 5' and Sam's are plain text.
  for (const [token] of text.matchAll(/[=:,[{]\s*(?:"(?:\\.|[^"\\])*"|'[^']*')|./gs)) {
    const mark = token.charAt(0);
    if ("[{".includes(mark)) depth++;
    if ("]}".includes(mark) && depth > 0) depth--;
    if (mark === "," && depth === 0) pieces.push(token.slice(1));
    else pieces[pieces.length - 1] += token;
  }
  return pieces;
}

/** A value as a scene would have it. Nothing at all, or null, takes a key away. */
export function readValue(typed: string): unknown {
  const text = typed.trim();
  if (text === "" || text === "null") return null;
  if (text === "true" || text === "false") return text === "true";
  if (Number.isFinite(Number(text)) && String(Number(text)) === text) return Number(text);
  const hex = HEX.exec(text);
  if (hex) return { hex: [Number(hex[1]), Number(hex[2])] };
  if (!/^[[{"']/.test(text)) return text;
  try {
    const { value } = readDocument(`value: ${text.replace(/[\r\n]/g, " ")}`, "the value");
    if (isFields(value)) return value.value;
  } catch (error) {
    if (!(error instanceof LobberError) || error.code === "limit") throw error;
  }
  throw badInput(
    "bad-syntax",
    `cannot read ${quote(text)}. Write a list like [1, 2] and a group like {label: wind, value: -1}`,
  );
}

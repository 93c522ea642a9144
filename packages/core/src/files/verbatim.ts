import { type Document, type ScalarTag, visit } from "yaml";
import { isFields } from "../json.js";

/** YAML that is written just as it stands: one scalar, or consecutive entries of a list. */
export class Verbatim {
  constructor(readonly lines: string[]) {}

  toString(): string {
    return this.lines.join();
  }
}

/** Teaches the YAML library to write it. */
export const VERBATIM: ScalarTag = {
  tag: "!verbatim",
  default: true,
  identify: (value) => value instanceof Verbatim,
  resolve: (text) => text,
  // An entry is indented past its dash by two.
  stringify: ({ value }, { indent }) => (value as Verbatim).lines.join(`\n${indent.slice(2)}- `),
};

/** The library would write 01 as 1, and as a team or an id that is another name. */
export function keepSpellings(document: Document): void {
  visit(document, {
    Scalar(_, node) {
      const { value, source = "" } = node;
      if (!["number", "boolean"].includes(typeof value) || String(value) === source) return;
      Object.assign(node, { value: new Verbatim([source]), tag: undefined, format: undefined });
    },
  });
}

/** A JSON value as YAML on one line. */
export function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(", ")}]`;
  if (isFields(value)) {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return `{${entries.map(([key, item]) => `${oneLine(key)}: ${oneLine(item)}`).join(", ")}}`;
  }
  const isWord = typeof value === "string" && /^(?!(true|false|null)$)[a-z][\w-]*$/i.test(value);
  return isWord ? value : JSON.stringify(value);
}

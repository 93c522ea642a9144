import type { z } from "zod";
import { badInput, type LobberError, type Path, quote } from "../../errors.js";
import { type Fields, isFields, own, put } from "../../json.js";
import { LIMITS } from "../../limits.js";
import { ambiguityOf, readNumber } from "./number.js";
import { looseName, suggest } from "./suggest.js";

type Schema = z.core.$ZodType;
type Definition = z.core.$ZodTypes["_zod"]["def"];
type Trail = (string | number)[];

const TRUTHS: Readonly<Record<string, boolean>> = {
  true: true,
  yes: true,
  on: true,
  false: false,
  no: false,
  off: false,
};

/**
 * A copy of what someone typed, spelt as the schema spells it: keys and enumerated values in its
 * letter case, and numbers out of their quotes. No default is filled in, and a key that the schema
 * does not know is an error, even where zod would drop it.
 */
export function tidy(schema: Schema, value: unknown, path: Path = []): unknown {
  return visit(schema, value, [...path]);
}

/** The definition under any optional, default or pipe. */
function definitionOf(schema: Schema): Definition {
  const definition = schema._zod.def as Definition;
  if ("innerType" in definition) return definitionOf(definition.innerType);
  if (definition.type === "pipe") return definitionOf(definition.in);
  return definition.type === "lazy"
    ? definitionOf((schema as z.core.$ZodLazy)._zod.innerType)
    : definition;
}

function visit(schema: Schema, value: unknown, trail: Trail): unknown {
  const definition = definitionOf(schema);
  // Only zod knows whether null is allowed here.
  if (value === null) return null;
  if (trail.length > LIMITS.nesting) {
    throw badInput(
      "limit",
      `is nested deeper than the limit of ${LIMITS.nesting}`,
      trail.slice(0, 4),
    );
  }
  switch (definition.type) {
    case "number":
      return (
        (typeof value === "number"
          ? value + 0
          : typeof value === "string"
            ? readNumber(value)
            : undefined) ?? notANumber(value, trail)
      );
    case "string":
      return typeof value === "object" ? wrong("text", value, trail) : String(value);
    case "boolean":
      return (
        (typeof value === "object" ? undefined : own(TRUTHS, looseName(String(value)))) ??
        wrong("true or false", value, trail)
      );
    case "enum":
    case "literal":
      return choice(choicesOf(definition), value, trail);
    case "array":
      // One of a few names needs no brackets: `immune: fire`.
      if (typeof value === "string" && definition.element._zod.def.type === "enum")
        return [within(definition.element, value, trail, 0)];
      if (!Array.isArray(value)) return wrong("a list", value, trail);
      checkLength(definition, value, trail);
      return value.map((item, index) => within(definition.element, item, trail, index));
    case "tuple": {
      const { items, rest } = definition;
      if (!Array.isArray(value) || (!rest && value.length !== items.length)) {
        const found = Array.isArray(value) ? `a list of ${value.length}` : quote(value);
        throw badInput(
          "bad-value",
          `must be a list of ${items.length} values in brackets, not ${found}`,
          [...trail],
        );
      }
      return value.map((item, index) =>
        within((items[index] ?? rest) as Schema, item, trail, index),
      );
    }
    case "object":
      return fields(definition.shape, definition.catchall, value, trail);
    case "record":
      return fields(keysOf(definition), definition.valueType, value, trail);
    case "union":
      return oneOf(definition.options, value, trail);
    default:
      return value;
  }
}

function within(schema: Schema, value: unknown, trail: Trail, key: string | number): unknown {
  trail.push(key);
  const tidied = visit(schema, value, trail);
  trail.pop();
  return tidied;
}

/** zod would look at every entry of a list before it found that there are too many. */
function checkLength({ checks = [] }: Definition, input: unknown[], trail: Trail): void {
  for (const check of checks) {
    const { maximum = Infinity, error } = check._zod.def as Partial<z.core.$ZodCheckMaxLengthDef>;
    if (input.length <= maximum) continue;
    const message = error?.({ code: "too_big", origin: "array", maximum, input } as never);
    if (typeof message === "string" && message.includes("the limit of"))
      throw badInput("limit", message, [...trail]);
  }
}

function wrong(expected: string, value: unknown, trail: Trail): never {
  throw badInput("bad-value", `must be ${expected}, not ${quote(value)}`, [...trail]);
}

function notANumber(value: unknown, trail: Trail): never {
  const ambiguity = typeof value === "string" && ambiguityOf(value);
  if (ambiguity) throw badInput("bad-value", `${quote(value)} ${ambiguity}`, [...trail]);
  return wrong("a number", value, trail);
}

function choicesOf(definition: Definition): unknown[] {
  if (definition.type === "enum") return Object.values(definition.entries);
  return definition.type === "literal" ? definition.values : [];
}

function keysOf({ keyType, valueType }: z.core.$ZodRecordDef): Record<string, Schema> {
  return Object.fromEntries(choicesOf(definitionOf(keyType)).map((key) => [key, valueType]));
}

function choice(choices: unknown[], value: unknown, trail: Trail): unknown {
  if (choices.includes(value)) return value;
  const names = choices.map(String);
  if (typeof value === "object") return wrong(`one of ${names.join(", ")}`, value, trail);
  const text = String(value);
  // A loose name has no hyphens, so it must not meet a negative number.
  const found = choices.find((known) =>
    typeof known === "number"
      ? known === readNumber(text)
      : looseName(String(known)) === looseName(text),
  );
  if (found !== undefined) return found;
  throw badInput("bad-value", `cannot be ${quote(value)}. ${suggest(text, names)}`, [...trail]);
}

function fields(
  shape: Readonly<Record<string, Schema>>,
  other: Schema | undefined,
  value: unknown,
  trail: Trail,
): Fields {
  if (!isFields(value)) return wrong("a group of keys and values", value, trail);
  const tidied: Fields = {};
  for (const given of Object.keys(value)) {
    const key = Object.hasOwn(shape, given)
      ? given
      : (Object.keys(shape).find((known) => looseName(known) === looseName(given)) ?? given);
    const schema = own(shape, key) ?? other;
    if (schema === undefined || schema._zod.def.type === "never")
      throw unknownKey(given, Object.keys(shape), trail);
    if (Object.hasOwn(tidied, key))
      throw badInput("duplicate-key", "is given twice", [...trail, given]);
    const item = value[given];
    // A key with nothing after it is as good as absent.
    if (item === undefined || (item === null && !accepts(schema, null))) continue;
    put(tidied, key, within(schema, item, trail, key));
  }
  return tidied;
}

function unknownKey(key: string, known: readonly string[], path: Path): LobberError {
  return badInput("unknown-key", `is not a known key. ${suggest(key, known)}`, [...path, key]);
}

function accepts(schema: Schema, value: unknown): boolean {
  return (schema as z.ZodType).safeParse(value).success;
}

function suits(schema: Schema, value: unknown): boolean {
  const definition = definitionOf(schema);
  const { type } = definition;
  if (type === "union") return definition.options.some((option) => suits(option, value));
  if (type === "array" || type === "tuple") return Array.isArray(value);
  return type === "object" || type === "record" ? isFields(value) : typeof value !== "object";
}

function oneOf(options: readonly Schema[], value: unknown, trail: Trail): unknown {
  let suited = options.filter((option) => suits(option, value));
  if (suited.length === 1) return visit(suited[0] as Schema, value, trail);
  if (suited.length === 0) suited = options.slice(0, 1);
  const nearMisses: unknown[] = [];
  const errors: LobberError[] = [];
  for (const option of suited) {
    try {
      const tidied = visit(option, value, [...trail]);
      if (accepts(option, tidied)) return tidied;
      nearMisses.push(tidied);
    } catch (error) {
      errors.push(error as LobberError);
    }
  }
  // Validation will say what is wrong with a near miss.
  if (nearMisses.length > 0) return nearMisses[0];
  throw errors[0];
}

import { z } from "zod";
import { parseDice } from "../dice/notation.js";
import { parseLength } from "../geometry/length.js";
import { grouped, LIMITS } from "../limits.js";
import type { Modifier } from "./log.js";

/** Text that `parse` accepts. The message of a LobberError that it throws is shown to the user. */
export function parsedText(parse: (text: string) => unknown): z.ZodString {
  return z.string().check(({ value, issues }) => {
    try {
      parse(value);
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "LobberError") throw error;
      issues.push({ code: "custom", input: value, message: error.message });
    }
  });
}

/** Dice notation, as `parseDice` reads it. */
export function diceSchema(): z.ZodString {
  return parsedText(parseDice);
}

/** A length with its unit, as `parseLength` reads it. */
export function lengthSchema(): z.ZodString {
  return parsedText(parseLength);
}

const beyond = `is beyond the limit of ±${grouped(LIMITS.coordinate)} for a coordinate`;
const coordinate = z.number().min(-LIMITS.coordinate, beyond).max(LIMITS.coordinate, beyond);

/** `[x, y]`, in cells. */
export function pointSchema(): z.ZodTuple<[z.ZodNumber, z.ZodNumber], null> {
  return z.tuple([coordinate, coordinate]);
}

/** A list of `{ label, value }`, empty by default. */
export function modifiersSchema(): z.ZodType<Modifier[]> {
  const label = z.string().describe("The reason, as the explanation gives it");
  const value = z.int().min(-1000).max(1000).describe("A negative value makes the throw harder");
  return z.array(z.object({ label, value })).default([]);
}

/**
 * An option that replaces an assumed value. Forms and docs show the stand-in as its default, but it
 * stays undefined until the user gives it, so the rule can tell: `options.hp ?? assume("hp", 10)`.
 */
export function assumedSchema<S extends z.ZodType>(
  schema: S,
  standIn: z.output<S>,
): z.ZodOptional<S> {
  return schema.optional().meta({ default: standIn });
}

/** The same for each row of a table: `options.bySkill[skill] ?? assume("skill", BY_SKILL[skill])`. */
export function tableSchema<Row extends string, Value>(
  assumed: Readonly<Record<Row, Value | undefined>>,
  value: z.ZodType<Value>,
): z.ZodType<Partial<Record<Row, Value>>> {
  const row = value.optional();
  const rows = Object.entries(assumed).map(([key, shown]) => [
    key,
    row.meta({ description: `The value for ${key}`, default: shown }),
  ]);
  const table: z.ZodType = z.object(Object.fromEntries(rows)).default({});
  return table as z.ZodType<Partial<Record<Row, Value>>>;
}

import { isFields } from "@lobber/core/json";
import { type Field, fieldsOf, type JsonSchema } from "@lobber/core/plugins";
import { labelOf } from "./labels.js";

export const nameOf = ({ key, schema }: Field): string => schema.title ?? labelOf(key);

/** One value, in one control. */
export interface Single {
  readonly kind: "single";
  /** The values that can be listed. */
  readonly choices: readonly unknown[];
  readonly takesNumbers: boolean;
  readonly takesText: boolean;
  readonly isUnsigned: boolean;
}

export interface Group {
  readonly kind: "group";
  readonly fields: readonly Field[];
  readonly required: readonly string[];
  /** The key whose value may be written alone, in place of the whole: a condition's name. */
  readonly shorthand?: string;
}

/** What a schema takes, in the terms of the control that edits it. */
export type Shape =
  | Single
  | Group
  | { readonly kind: "tuple"; readonly parts: readonly Single[] }
  | { readonly kind: "list"; readonly item: JsonSchema; readonly most: number }
  /** Any of a few names, such as the damage types that a figure is immune to. */
  | { readonly kind: "set"; readonly names: readonly string[] }
  /** With `keys`, its entries can have only those names. */
  | { readonly kind: "table"; readonly entry: JsonSchema; readonly keys?: string[] | undefined };

const asSchema = (schema: unknown): JsonSchema => (isFields(schema) ? schema : {});

const branchesOf = (schema: JsonSchema): JsonSchema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(branchesOf) ?? [schema];

const isCompound = ({ type }: JsonSchema): boolean => type === "array" || type === "object";

/** Each form that a value may take, the simplest first. There is always one. */
export function shapesOf(schema: JsonSchema, value: unknown): [Shape, ...Shape[]] {
  const branches = branchesOf(schema);
  const singles = branches.filter((branch) => !isCompound(branch));
  const compounds = branches
    .filter(isCompound)
    // A point is edited as x and y, unless its scene gives it as a hex.
    .filter(({ properties }) => !properties?.hex || (isFields(value) && "hex" in value))
    .map(compoundOf);
  const [first] = compounds;
  if (first?.kind === "group" && first.required.length === 1 && singles[0]?.type === "string")
    return [{ ...first, shorthand: first.required[0] }];
  const shapes = [...(singles.length > 0 ? [singleOf(singles)] : []), ...compounds];
  // A schema that takes anything says nothing of its parts, so the value has to.
  if (!shapes.some((shape) => fits(shape, value)) && typeof value === "object" && value !== null)
    shapes.push(compoundOf({ type: Array.isArray(value) ? "array" : "object" }));
  return shapes as [Shape, ...Shape[]];
}

function singleOf(branches: readonly JsonSchema[]): Single {
  const listed = (one: JsonSchema): unknown[] | undefined =>
    one.enum ?? (one.const === undefined ? undefined : [one.const]);
  const open = branches.filter(
    (one) => !listed(one) && one.type !== "boolean" && one.type !== "null",
  );
  return {
    kind: "single",
    choices: branches.flatMap(
      (one) => listed(one) ?? (one.type === "boolean" ? [true, false] : []),
    ),
    takesNumbers: open.some(({ type }) => type !== "string"),
    takesText: open.some(({ type }) => type !== "integer" && type !== "number"),
    isUnsigned: branches.every(({ minimum = -1 }) => minimum >= 0),
  };
}

function compoundOf(schema: JsonSchema): Shape {
  const { type, prefixItems, items, propertyNames, maxItems = Infinity, required = [] } = schema;
  if (prefixItems)
    return { kind: "tuple", parts: prefixItems.map((one) => singleOf(branchesOf(asSchema(one)))) };
  const names = namesIn(items);
  if (names && maxItems >= names.length) return { kind: "set", names };
  if (type === "array") return { kind: "list", item: asSchema(items), most: maxItems };
  const fields = fieldsOf(schema);
  return fields.length > 0
    ? { kind: "group", fields, required }
    : { kind: "table", entry: asSchema(schema.additionalProperties), keys: namesIn(propertyNames) };
}

function namesIn(schema: unknown): string[] | undefined {
  const listed = asSchema(schema).enum;
  return listed?.every((one) => typeof one === "string") ? listed : undefined;
}

export function fits(shape: Shape, value: unknown): boolean {
  if (shape.kind === "single") return value !== undefined && typeof value !== "object";
  return shape.kind === "group" || shape.kind === "table" ? isFields(value) : Array.isArray(value);
}

/** Whether its controls go side by side on one line. */
export function isInline(shape: Shape): boolean {
  if (shape.kind !== "group") return shape.kind === "single" || shape.kind === "tuple";
  const isSingle = ({ schema }: Field): boolean => !branchesOf(schema).some(isCompound);
  return shape.fields.length <= 3 && shape.fields.every(isSingle);
}

/** A draft without the rows that were added and left empty. */
export function filledIn(draft: unknown): unknown {
  if (Array.isArray(draft)) {
    const items = draft.map(filledIn);
    return items.slice(0, items.findLastIndex((item) => item !== undefined) + 1);
  }
  if (!isFields(draft)) return draft;
  const entries = Object.entries(draft).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries.map(([key, value]) => [key, filledIn(value)]));
}

export function hasBlanks(draft: unknown): boolean {
  if (typeof draft !== "object" || draft === null) return false;
  return Object.values(draft).some((value) => value === undefined || hasBlanks(value));
}

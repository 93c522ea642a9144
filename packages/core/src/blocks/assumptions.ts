import { z } from "zod";
import type { Assume } from "../dice/dice.js";
import { formatNumber } from "../format.js";
import { assumedSchema, tableSchema } from "../ruleset/field-schemas.js";
import type { Armor, Skill, Subject } from "../ruleset/figure.js";
import type { Assumption } from "../ruleset/meta.js";

/** What an assumption needs of any stage's context. */
interface Reading<Option extends string, Given> {
  readonly options: { readonly [key in Option]?: Given | undefined };
  readonly assume: Assume;
}

interface Declaration<Option extends string> {
  /** The scene option that replaces it. */
  readonly option: Option;
  /** By default, the option's name. */
  readonly id?: string;
  /** The option's description. */
  readonly about: string;
  /** What a result that leans on it says. */
  readonly text: string;
}

/** An assumption, declared once. */
export interface Assumed<Option extends string, Given> {
  /** For `meta.assumptions`. */
  readonly meta: Assumption;
  /** To spread into the options' schema: `z.object({ ...armorStops.option })`. */
  readonly option: { readonly [key in Option]: z.ZodType<Given> };
}

export interface AssumedValue<Option extends string, Value>
  extends Assumed<Option, Value | undefined> {
  /** The user's value; or else the stand-in, and the result is marked. */
  of(context: Reading<Option, Value>): Value;
}

export interface AssumedGroup<Option extends string, Values>
  extends Assumed<Option, Partial<Values>> {
  of<Key extends keyof Values>(key: Key, context: Reading<Option, Partial<Values>>): Values[Key];
}

export interface AssumedStat<Option extends string, Row extends string, Value>
  extends Assumed<Option, Partial<Record<Row, Value>>> {
  of(
    figure: Pick<Subject, "skill" | "armor">,
    context: Reading<Option, Partial<Record<Row, Value>>>,
  ): Value;
}

/** One value that stands in for a rule which the source does not print. */
export function assumed<const Option extends string, Value>(
  declaration: Declaration<Option> & {
    readonly schema: z.ZodType<Value>;
    readonly standIn: NoInfer<Value>;
  },
): AssumedValue<Option, Value> {
  const { option, id = option, schema, standIn } = declaration;
  return {
    ...declare(declaration, assumedSchema(schema, standIn)),
    of: ({ options, assume }) => options[option] ?? assume(id, standIn),
  };
}

/** Several stand-ins under one option and one mark, each of which a user may replace alone. */
export function assumedGroup<const Option extends string, Values extends object>(
  declaration: Declaration<Option> & {
    /** Each has a description. */
    readonly schemas: { readonly [Key in keyof Values]: z.ZodType<Values[Key]> };
    readonly standIn: NoInfer<Values>;
  },
): AssumedGroup<Option, Values> {
  const { option, id = option, schemas, standIn } = declaration;
  const parts = Object.entries<z.ZodType>(schemas).map(([key, schema]) => [
    key,
    assumedSchema(schema, standIn[key as keyof Values]).describe(schema.description ?? ""),
  ]);
  const group: z.ZodType = z.object(Object.fromEntries(parts)).default({});
  return {
    ...declare(declaration, group as z.ZodType<Partial<Values>>),
    of: (key, { options, assume }) => options[option]?.[key] ?? assume(id, standIn[key]),
  };
}

interface StatDeclaration<Option extends string, Row extends string, Value>
  extends Partial<Declaration<Option>> {
  /** The stat, as a sentence would start with it: "Nimbality". */
  readonly name: string;
  readonly schema: z.ZodType<Value>;
  readonly standIn: Readonly<Record<Row, NoInfer<Value>>>;
}

/** A stat that follows from a figure's generic `skill`. By default its option is `bySkill`. */
export function statBySkill<Value, const Option extends string = "bySkill">(
  declaration: StatDeclaration<Option, Skill, Value>,
): AssumedStat<Option, Skill, Value> {
  return statBy("skill", { option: "bySkill" as Option, id: "skill", ...declaration });
}

/** A stat that follows from the generic `armor`, with the option `byArmor`. 0 for none is no assumption. */
export function statByArmor<Value, const Option extends string = "byArmor">(
  declaration: StatDeclaration<Option, Armor, Value>,
): AssumedStat<Option, Armor, Value> {
  return statBy("armor", { option: "byArmor" as Option, id: "armor", ...declaration });
}

function statBy<Option extends string, Row extends Skill | Armor, Value>(
  trait: "skill" | "armor",
  declaration: StatDeclaration<Option, Row, Value> & { option: Option; id: string },
): AssumedStat<Option, Row, Value> {
  const { option, id, name, schema, standIn } = declaration;
  const rows = Object.entries(standIn).map(
    ([row, value]) => `${row} ${typeof value === "number" ? formatNumber(value) : value}`,
  );
  const {
    about = `${name} for each generic ${trait}`,
    text = `${name} by ${trait === "skill" ? "skill" : "armour"} is ${rows.join(", ")}.`,
  } = declaration;
  return {
    ...declare({ option, id, about, text }, tableSchema<Row, Value>(standIn, schema)),
    of(figure, { options, assume }) {
      const row = figure[trait] as Row;
      const value = standIn[row];
      return options[option]?.[row] ?? (row === "none" && !value ? value : assume(id, value));
    },
  };
}

function declare<Option extends string, Given>(
  { option, id = option, about, text }: Declaration<Option>,
  schema: z.ZodType<Given>,
): Assumed<Option, Given> {
  return {
    meta: { id, text, option },
    option: { [option]: schema.describe(about) } as Assumed<Option, Given>["option"],
  };
}

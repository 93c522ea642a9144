import { assumedSchema, LobberError, parseDice, parsedText, z } from "@lobber/core";
import { quote, readNumber, validate } from "@lobber/core/files";
import { type Formula, tryFormula } from "../formula/parse.js";
import type { Run, Value } from "../formula/types.js";
import { FILE_LIMITS } from "../limits.js";
import { mistake, type Written } from "../mistake.js";
import type { ValueRules } from "../schema.js";
import { capitalised, formulaInWords, inWords } from "../words.js";
import type { Units } from "./units.js";

/** A stat, an option or a declaration: something that a scene may give. */
export interface Given {
  readonly name: string;
  readonly rules: Written<ValueRules>;
  readonly about: string;
  readonly schema: z.ZodType;
  /** What a figure gives in place of that, if it goes by the type of damage. */
  readonly byType: z.ZodType | undefined;
  /** Its default as a scene would write it, unless that is a formula or goes by skill or armour. */
  readonly usual: unknown;
  /** Its default, if that is a formula. */
  readonly formula: Written<string> | undefined;
  /** What a formula makes of it. */
  value(read: Run<unknown>): Value;
  /** Reads one of its values from the file. */
  read(written: Written<string>): unknown;
}

interface Sort {
  readonly schema: z.ZodType;
  value(read: Run<unknown>): Value;
}

const TRUTH: Sort = {
  schema: z.boolean(),
  value: (read) => ({ rest: (now) => (read(now) ? 1 : 0) }),
};

const DICE: Sort = {
  schema: parsedText((text) => {
    const { times, dice, rereads } = parseDice(text);
    if (times !== 1 || rereads || dice.length > 30 || dice.startsWith("-"))
      throw new LobberError(
        "input",
        "bad-dice",
        `${quote(text)} must be a few dice and an add, such as 2d6+1`,
      );
  }),
  value: (read) => ({
    kinds: 1,
    rest: (now) => parseDice(String(read(now) ?? 0)).add,
    dice(now) {
      const { count, dice } = parseDice(String(read(now) ?? 0));
      return count > 0 ? dice : "";
    },
  }),
};

/** The kind of value that it takes follows from its default. */
export function givenOf(
  name: string,
  entry: Written<string | ValueRules>,
  units: Units,
  isStat: boolean,
  types: readonly string[] | undefined,
): Given {
  const { path } = entry;
  const isShort = typeof entry.value === "string";
  const rules: ValueRules =
    typeof entry.value === "string" ? { default: entry.value } : entry.value;
  const { choices, bySkill, byArmor } = rules;
  if ([rules.default, bySkill, byArmor].filter((way) => way !== undefined).length > 1)
    mistake(entry, "takes only one of default, bySkill and byArmor");
  const sample = rules.default ?? (bySkill ?? byArmor)?.at(-1) ?? choices?.[0];
  if (sample === undefined) mistake(entry, "needs a default");
  const written = { value: sample, path: isShort ? path : [...path, "default"] };
  const sort = choices
    ? wordSort(choices)
    : plainSort(sample, bySkill ?? byArmor ?? [sample], rules, units, isStat);
  const isFormula = sort === undefined;
  const { schema, value } = sort ?? (isTest(tryFormula(sample)) ? TRUTH : numberSort(rules, false));
  if (rules.byType && types === undefined)
    mistake(entry, "goes by type, and so needs the file's damageTypes, such as [fire, acid]");
  if (rules.byType && rules.assumed) mistake(entry, "cannot be assumed, since it goes by type");
  const read = (given: Written<string>): unknown => validate(schema, given.value, given.path).value;
  return {
    name,
    rules: { value: rules, path },
    about: rules.about ?? capitalised(inWords(name)),
    schema,
    byType: rules.byType && types ? byTypeSchema(schema, types) : undefined,
    usual: isFormula || bySkill || byArmor ? undefined : read(written),
    formula: isFormula && !bySkill && !byArmor ? written : undefined,
    value,
    read,
  };
}

/** What is true or false is a list of the types for which it is true. Anything else is a table. */
function byTypeSchema(schema: z.ZodType, types: readonly string[]): z.ZodType {
  if (schema === TRUTH.schema) return z.array(z.enum(types));
  const entries = types.map((type) => [type, schema.optional().describe(capitalised(type))]);
  return z.object(Object.fromEntries(entries));
}

/** Its key in a schema. An assumed default is shown but not filled in, so that rules can tell. */
export function fieldOf({ schema, usual, about, rules, formula, byType }: Given): z.ZodType {
  if (byType) return byType.optional().describe(about);
  const { bySkill, assumed } = rules.value;
  if (usual !== undefined)
    return (assumed ? assumedSchema(schema, usual) : schema.default(usual)).describe(about);
  const from = formula
    ? formulaInWords(formula.value)
    : `from its ${bySkill ? "skill" : "generic armour"}`;
  return schema.optional().describe(`${about}. By default, ${from}`);
}

function plainSort(
  sample: string,
  all: readonly string[],
  rules: ValueRules,
  units: Units,
  isStat: boolean,
): Sort | undefined {
  if (/^(true|false|yes|no)$/i.test(sample)) return TRUTH;
  if (readNumber(sample) !== undefined)
    return numberSort(rules, isStat && all.every((each) => Number.isInteger(readNumber(each))));
  if (lengthIn(sample, units) !== undefined) return lengthSort(units);
  return /^\d*d[\d%F[]/i.test(sample) && DICE.schema.safeParse(sample).success ? DICE : undefined;
}

function numberSort(
  { min = -FILE_LIMITS.number, max = FILE_LIMITS.number }: ValueRules,
  isWhole: boolean,
): Sort {
  return {
    schema: (isWhole ? z.int() : z.number())
      .min(Math.max(min, -FILE_LIMITS.number))
      .max(Math.min(max, FILE_LIMITS.number)),
    value: (read) => ({ rest: (now) => (read(now) as number | undefined) ?? 0 }),
  };
}

function wordSort(choices: readonly string[]): Sort {
  return {
    schema: z.enum(choices),
    value: (read) => ({ rest: (now) => choices.indexOf(read(now) as string), choices }),
  };
}

function lengthSort(units: Units): Sort {
  let last = { text: "", length: 0 };
  const lengthOf = (text: string): number => {
    if (text !== last.text) last = { text, length: lengthIn(text, units) ?? 0 };
    return last.length;
  };
  return {
    schema: z
      .string()
      .refine(
        (text) => lengthIn(text, units) !== undefined,
        `must be a length, such as 5 ${units.unit}`,
      ),
    value: (read) => ({ rest: (now) => lengthOf(String(read(now))) }),
  };
}

/** A length in the game's unit. A bare number is in that unit already. */
function lengthIn(text: string, { convert }: Units): number | undefined {
  const formula = tryFormula(text);
  if (formula?.kind === "number") return formula.value;
  if (formula?.kind !== "length" || formula.of.kind !== "number") return undefined;
  const factor = convert(formula.unit);
  return factor && factor * formula.of.value;
}

function isTest(formula: Formula | undefined): boolean {
  if (formula?.kind === "pair") return !"+-*/%".includes(formula.sign);
  return formula?.kind === "not";
}

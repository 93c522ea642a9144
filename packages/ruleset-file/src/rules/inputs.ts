import {
  type Armor,
  type Assumption,
  assumedSchema,
  formatNumber,
  parsedText,
  type RulesetMeta,
  type Skill,
  type Subject,
  statByArmor,
  statBySkill,
  z,
} from "@lobber/core";
import { ARMORS, type Fields, own, quote, SKILLS } from "@lobber/core/internal";
import { RESERVED, respell, unitOf } from "../formula/spelling.js";
import { entriesOf, keysOf, mistake, type Written } from "../mistake.js";
import type { RulesetFile, ValueRules } from "../schema.js";
import type { Situation } from "../situation.js";
import { inWords } from "../words.js";
import { fieldOf, type Given, givenOf } from "./given.js";
import { parseScale, type Units } from "./units.js";

/** A stat, with what stands in for it when a figure does not give it. */
export interface Stat extends Given {
  standIn(figure: Subject, now: Situation): unknown;
}

/** All that a scene may give a file's rules. House rules change none of it. */
export interface Inputs {
  readonly stats: readonly Stat[];
  readonly options: readonly Given[];
  readonly declarations: readonly Given[];
  readonly wallStats: readonly Given[];
  /** The keys of the scene's options, but for `catalogue` and `house`. */
  readonly optionFields: Record<string, z.ZodType>;
  readonly assumptions: readonly Assumption[];
  readonly decisive: NonNullable<RulesetMeta["decisive"]>;
}

/** The names that the format itself gives a meaning. */
const TAKEN = [
  ...RESERVED,
  ..."atFigure age band banes behindLowWall blow canReact closest critical damage distance earlier fumble grade hit isTarget kind kneeling launched margin natural placed prone range total tries".split(
    " ",
  ),
  ..."grenade target thrower throw catalogue house bySkill byArmor defaults inch".split(" "),
];

/** Refuses a name that a formula would take for something else. */
export function checkName(name: string, at: Written<unknown>, others: Set<string>): void {
  if (TAKEN.includes(name) || name in Object.prototype || unitOf(name) || respell(name) !== name)
    mistake(at, `${quote(name)} has a meaning of its own in formulas; choose another name`);
  if (others.has(name))
    mistake(at, `${quote(name)} is the name of something else in this file`, "duplicate-key");
  others.add(name);
}

export function inputsOf(file: RulesetFile, units: Units): Inputs {
  const keys = keysOf({ value: file, path: [] });
  const taken = new Set<string>();
  const read = (
    group: Written<Record<string, string | ValueRules>> | undefined,
    names = taken,
  ): Given[] =>
    entriesOf(group).map(([name, entry]) => {
      checkName(name, entry, names);
      return givenOf(name, entry, units, group?.path.at(-1) === "stats");
    });
  const figure = read(keys("stats"));
  const options = read(keys("options")).map((option) => onlyDefault(option, ["assumed"]));
  const declarations = read(keys("declarations")).map((declared) => onlyDefault(declared, []));
  const wallNames = new Set([...options, ...declarations].map(({ name }) => name));
  const wallStats = read(keysOf(keys("walls"))("stats"), wallNames).map((stat) =>
    onlyDefault(stat, ["formula"]),
  );

  const groups = { bySkill: new Group(), byArmor: new Group(), defaults: new Group() };
  const stats = figure.map((stat): Stat => ({ ...stat, standIn: standInOf(stat, groups) }));
  const inch = units.keys("inch")?.value;
  const inchField = parsedText(parseScale);
  return {
    stats,
    options,
    declarations,
    wallStats,
    optionFields: {
      ...Object.fromEntries(options.map((option) => [option.name, fieldOf(option)])),
      ...(units.unit === "inch" && {
        inch: (inch ? inchField.default(inch) : inchField.optional()).describe(
          `What an inch stands for${inch ? "" : ". By default, one cell"}`,
        ),
      }),
      ...groups.bySkill.option("bySkill", "Stats for each generic skill"),
      ...groups.byArmor.option("byArmor", "Stats for each generic armor"),
      ...groups.defaults.option("defaults", "Stats for figures that do not give them"),
    },
    assumptions: [
      ...groups.bySkill.assumption("skill", "bySkill", "By skill, from untrained to expert:"),
      ...groups.byArmor.assumption("armor", "byArmor", "For no, light and heavy armour:"),
      ...groups.defaults.assumption("stats", "defaults", "Unless a figure gives its own:"),
      ...options
        .filter(({ rules }) => rules.value.assumed)
        .map(({ name, about, usual }) => ({
          id: `option-${name}`,
          text: `${about}: ${shown(usual)}.`,
          option: name,
        })),
    ],
    decisive: figure.flatMap(({ name, rules, read }) => {
      const values = entriesOf(keysOf(rules)("decisive")).map(([, value]) => read(value));
      return values.length > 0 ? { stat: name, values } : [];
    }),
  };
}

function onlyDefault(given: Given, allowed: readonly string[]): Given {
  const extra = (["bySkill", "byArmor", "decisive", "assumed"] as const).find(
    (key) => given.rules.value[key] !== undefined && !allowed.includes(key),
  );
  if (extra) mistake({ path: [...given.rules.path, extra] }, "is only for a figure's stats");
  if (given.formula && !allowed.includes("formula"))
    mistake(
      given.formula,
      `must be a number, true or false, a length, dice or one of its choices, not ${quote(given.formula.value)}`,
    );
  return given;
}

function shown(value: unknown): string {
  return typeof value === "number" ? formatNumber(value) : String(value);
}

/** Stand-ins that share one option and one mark. */
class Group {
  readonly fields: Record<string, z.ZodType> = {};
  readonly texts: string[] = [];

  add({ name, about }: Given, field: z.ZodType, values: readonly unknown[]): void {
    this.fields[name] = field.describe(about);
    this.texts.push(`${inWords(name)} ${values.map(shown).join(", ")}`);
  }

  option(name: string, about: string): Record<string, z.ZodType> {
    return this.texts.length === 0
      ? {}
      : { [name]: z.object(this.fields).prefault({}).describe(about) };
  }

  assumption(id: string, option: string, lead: string): Assumption[] {
    return this.texts.length === 0
      ? []
      : [{ id, option, text: `${lead} ${this.texts.join("; ")}.` }];
  }
}

function standInOf(
  stat: Given,
  groups: Record<"bySkill" | "byArmor" | "defaults", Group>,
): Stat["standIn"] {
  const { name, schema, usual, rules } = stat;
  const option = rules.value.bySkill ? "bySkill" : rules.value.byArmor && "byArmor";
  if (option === undefined) {
    if (!rules.value.assumed) return () => undefined;
    if (stat.formula) mistake(rules, "cannot be assumed, since its default is a formula");
    groups.defaults.add(stat, assumedSchema(schema, usual), [usual]);
    return (_, { options, assume }) =>
      own(options.defaults as Fields, name) ?? assume("stats", usual);
  }
  const values = entriesOf(keysOf(rules)(option)).map(([, value]) => stat.read(value));
  const rows = option === "bySkill" ? SKILLS : ARMORS;
  const standIn = Object.fromEntries(rows.map((row, i) => [row, values[i]])) as Record<
    Skill | Armor,
    unknown
  >;
  const table = (option === "bySkill" ? statBySkill : statByArmor)({
    name,
    option: name,
    schema,
    standIn,
  });
  groups[option].add(stat, table.option[name] as z.ZodType, values);
  return (figure, { options, assume }) =>
    table.of(figure, { options: options[option] as Record<string, Fields>, assume });
}

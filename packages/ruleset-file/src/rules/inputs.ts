import { type Assumption, parsedText, type RulesetMeta, type z } from "@lobber/core";
import { quote } from "@lobber/core/files";
import { RESERVED, respell, unitOf } from "../formula/spelling.js";
import { entriesOf, keysOf, mistake, type Written } from "../mistake.js";
import type { RulesetFile, ValueRules } from "../schema.js";
import { fieldOf, type Given, givenOf } from "./given.js";
import { type StandIn, StandIns, shown } from "./stand-ins.js";
import { parseScale, type Units } from "./units.js";

/** A stat, with what stands in for it when a figure does not give it. */
export interface Stat extends Given {
  readonly standIn: StandIn;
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
      return givenOf(name, entry, units, group?.path.at(-1) === "stats", file.damageTypes);
    });
  const figure = read(keys("stats"));
  const options = read(keys("options")).map((option) => onlyDefault(option, ["assumed"]));
  const declarations = read(keys("declarations")).map((declared) => onlyDefault(declared, []));
  const wallNames = new Set([...options, ...declarations].map(({ name }) => name));
  const wallStats = read(keysOf(keys("walls"))("stats"), wallNames).map((stat) =>
    onlyDefault(stat, ["formula"]),
  );

  const standIns = new StandIns();
  const stats = figure.map((stat): Stat => ({ ...stat, standIn: standIns.add(stat) }));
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
      ...standIns.optionFields,
    },
    assumptions: [
      ...standIns.assumptions,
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
  const extra = (["bySkill", "byArmor", "byType", "decisive", "assumed"] as const).find(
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

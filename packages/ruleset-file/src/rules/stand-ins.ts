import {
  type Armor,
  type Assumption,
  assumedSchema,
  formatNumber,
  type Skill,
  type Subject,
  statByArmor,
  statBySkill,
  z,
} from "@lobber/core";
import { type Fields, own } from "@lobber/core/json";
import { ARMORS, SKILLS } from "@lobber/core/plugins";
import { entriesOf, keysOf, mistake } from "../mistake.js";
import type { Situation } from "../situation.js";
import { capitalised, inWords } from "../words.js";
import type { Given } from "./given.js";

/** What stands in for a stat that a figure does not give. */
export type StandIn = (figure: Subject, now: Situation) => unknown;

/** Stats that stand in alike share one option and one mark. */
const GROUPS = {
  bySkill: {
    id: "skill",
    about: "Stats for each generic skill",
    lead: "By skill, from untrained to expert:",
  },
  byArmor: {
    id: "armor",
    about: "Stats for each generic armor",
    lead: "For no, light and heavy armour:",
  },
  defaults: {
    id: "stats",
    about: "Stats for figures that do not give them",
    lead: "Unless a figure gives its own:",
  },
} as const;

interface Member {
  readonly option: keyof typeof GROUPS;
  readonly stat: Given;
  readonly field: z.ZodType;
  /** The stand-in values, by row of their table. An assumed default has one row, with no name. */
  readonly values: Readonly<Record<string, unknown>>;
}

export function shown(value: unknown): string {
  return typeof value === "number" ? formatNumber(value) : String(value);
}

/** The stand-ins of a file's stats, with the options that replace them and the marks that they leave. */
export class StandIns {
  private readonly members: Member[] = [];

  add(stat: Given): StandIn {
    const { name, schema, usual, rules } = stat;
    const option = rules.value.bySkill ? "bySkill" : rules.value.byArmor && "byArmor";
    if (option === undefined) {
      if (!rules.value.assumed) return () => undefined;
      if (stat.formula) mistake(rules, "cannot be assumed, since its default is a formula");
      this.members.push({
        option: "defaults",
        stat,
        field: assumedSchema(schema, usual),
        values: { "": usual },
      });
      return (_, { options, assume }) =>
        own(options.defaults as Fields, name) ?? assume("stats", usual);
    }
    const listed = entriesOf(keysOf(rules)(option)).map(([, value]) => stat.read(value));
    const rows = (option === "bySkill" ? SKILLS : ARMORS).map((row, i) => [row, listed[i]]);
    const standIn = Object.fromEntries(rows) as Record<Skill | Armor, unknown>;
    const table = (option === "bySkill" ? statBySkill : statByArmor)({
      name,
      option: name,
      schema,
      standIn,
    });
    this.members.push({ option, stat, field: table.option[name] as z.ZodType, values: standIn });
    return (figure, { options, assume }) =>
      table.of(figure, { options: options[option] as Record<string, Fields>, assume });
  }

  get optionFields(): Record<string, z.ZodType> {
    const fields = this.groups().map(({ option, about, members }) => {
      const shape = members.map(({ stat, field }) => [stat.name, field.describe(stat.about)]);
      return [option, z.object(Object.fromEntries(shape)).default({}).describe(about)];
    });
    return Object.fromEntries(fields);
  }

  get assumptions(): Assumption[] {
    return this.groups().map(({ id, option, lead, members }) => {
      const texts = members.map(
        ({ stat, values }) =>
          `${inWords(stat.name)} ${Object.values(values).map(shown).join(", ")}`,
      );
      const parts = members.flatMap(({ stat: { name }, values }) =>
        Object.entries(values).map(([row, value]) => ({
          text: `${capitalised(inWords(name))}${row && ` for ${row}`} is ${shown(value)}.`,
          replacedBy: [row ? `${name}.${row}` : name],
        })),
      );
      return { id, option, text: `${lead} ${texts.join("; ")}.`, parts };
    });
  }

  private groups() {
    return Object.entries(GROUPS)
      .map(([option, words]) => ({
        ...words,
        option,
        members: this.members.filter((member) => member.option === option),
      }))
      .filter(({ members }) => members.length > 0);
  }
}

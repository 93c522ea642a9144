import type { Ruleset, Scene } from "@lobber/core";
import { badInput, checkScene, throwsOf } from "@lobber/core/files";
import { isFields, own } from "@lobber/core/json";
import {
  ARMORS,
  type Field,
  fieldsOf,
  POSTURES,
  rulesetFields,
  rulesOf,
  SKILLS,
} from "@lobber/core/plugins";
import { grenadesOf } from "@lobber/core/runner";
import { readValues } from "@lobber/odds/sweeps";
import { valueInWords } from "../../forms/labels.js";
import { partsOf } from "../../forms/schema-form.js";
import { nameOf, shapesOf } from "../../forms/shape.js";

/** A value that a sweep can vary. */
export interface Sweepable {
  readonly path: string;
  readonly group: string;
  readonly label: string;
  /** The values to start with, as they would be typed. */
  readonly values: string;
}

/** What means the same under every ruleset. */
export function inEveryGame(scene: Scene): Sweepable[] {
  const { board, actions } = checkScene(scene).layout;
  const isOpenGround = board.obstacles.length === 0 && !scene.map && actions.length === 1;
  const { unit } = board.cell;
  const range = unit === "ft" ? "15 ft to 120 ft by 15" : `5 ${unit} to 40 ${unit} by 5`;
  const all: [string, string, string][] = [
    ["range", "Range", range],
    ["thrower.skill", "The thrower's skill", SKILLS.join(", ")],
    ["target.armor", "The targets' armour", ARMORS.join(", ")],
    ["target.posture", "The targets' posture", POSTURES.join(", ")],
    ["ceiling", "The ceiling", "8 ft to 32 ft by 4"],
  ];
  return all
    .filter(([path]) => path !== "range" || isOpenGround)
    .map(([path, label, values]) => ({ path, group: "The scene", label, values }));
}

export function inGame(ruleset: Ruleset, scene: Scene): Sweepable[] {
  const { id } = ruleset.meta;
  const options = rulesetFields(ruleset, "options");
  const stats = rulesetFields(ruleset, "figure");
  const { grenade = "frag" } = throwsOf(scene)[0]?.order ?? {};
  const groups: [string, string, readonly Field[]][] = [
    ["Options", `rules.${id}`, options],
    ["The grenade", `rules.${id}.catalogue.${grenade}`, cardFields(ruleset, options, grenade)],
    ["The throw", "with", rulesetFields(ruleset, "throw")],
    ["The thrower", "thrower", stats],
    ["The targets", "target", stats],
  ];
  return groups.flatMap(([group, path, fields]) => leavesOf(fields, { group, path, label: "" }));
}

/** The keys of the card that is thrown, each with the card's own value as its default. */
function cardFields(ruleset: Ruleset, options: readonly Field[], grenade: string): Field[] {
  const schema = options.find(({ key }) => key === "catalogue")?.schema.additionalProperties;
  const card = own(grenadesOf(rulesOf(ruleset)), grenade);
  if (!isFields(schema) || !isFields(card)) return [];
  return fieldsOf(schema)
    .filter(({ key }) => key !== "title" && key !== "note")
    .map((field) => ({ ...field, default: own(card, field.key) }));
}

function leavesOf(fields: readonly Field[], above: Omit<Sweepable, "values">): Sweepable[] {
  return fields.flatMap((field) => {
    // A path cannot spell a key that has a dot in it.
    if (field.key.includes(".")) return [];
    const label = above.label ? `${above.label} › ${nameOf(field)}` : nameOf(field);
    const here = { group: above.group, path: `${above.path}.${field.key}`, label };
    const parts = partsOf(field);
    const values = parts.length === 0 && valuesToTry(field);
    return values ? { ...here, values } : leavesOf(parts, here);
  });
}

/** How far each way from its default a number is tried. */
const REACH = 4;

function valuesToTry({ schema, default: usual }: Field): string | undefined {
  const [shape] = shapesOf(schema, undefined);
  if (shape.kind !== "single") return undefined;
  if (!shape.takesNumbers && !shape.takesText) return shape.choices.map(valueInWords).join(", ");
  const middle = typeof usual === "number" ? usual : undefined;
  if (shape.takesText && middle === undefined) {
    const [, count, rest] = /^(\d+)([^\d.].*)$/.exec(typeof usual === "string" ? usual : "") ?? [];
    return count ? `1${rest} to ${Math.max(4, Number(count) * 2)}${rest}` : undefined;
  }
  const { minimum = -Infinity, maximum = Infinity } = schema;
  if (schema.type === "number" && maximum - minimum <= 1) return `${minimum} to ${maximum} by 0.1`;
  const [low, high] = middle === undefined ? [0, 16] : [middle - REACH, middle + REACH];
  return `${Math.max(minimum, low)} to ${Math.min(maximum, high)}`;
}

/** Reads "2d6, 3d6", "1 to 3" or "5 to 50 by 5". */
export function valuesIn(typed: string): unknown[] {
  const spans = typed.replace(/\s+to\s+/gi, "..").replace(/\s+by\s+/gi, ":");
  try {
    return readValues(spans);
  } catch (error) {
    if (!isFields(error) || error.code !== "usage") throw error;
    throw badInput(
      "usage",
      "give a list such as 2, 4, 8, or a span such as 5 to 50 by 5, in one unit",
    );
  }
}

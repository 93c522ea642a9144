import { formatNumber, formatSigned } from "../format.js";
import type { Modifier, Need } from "../ruleset/log.js";
import { type DiceSpec, type DiceTerm, parseDice } from "./notation.js";
import { resultOf } from "./total.js";

/** More faces than this are too many to read aloud. */
const MOST_FACES_TOLD = 12;

/** "Rolls 9 (2d6: 4 5), +1 makes 10". */
export function describeRoll(
  spec: DiceSpec,
  { total, faces = [] }: { readonly total: number; readonly faces?: readonly number[] },
): string {
  const [term] = spec.terms;
  if (spec.rereads && term)
    return `Of those dice, ${total} ${total === 1 ? "shows" : "show"} ${describeCount(term)}`;
  const shown = faces.length > 1 && faces.length <= MOST_FACES_TOLD ? `: ${faces.join(" ")}` : "";
  const changes = [
    spec.add !== 0 && formatSigned(spec.add),
    spec.times !== 1 && `×${spec.times}`,
  ].filter(Boolean);
  const makes =
    changes.length > 0 ? `, ${changes.join(" ")} makes ${formatNumber(resultOf(spec, total))}` : "";
  return `Rolls ${formatNumber(total)} (${describeDice(spec.dice)}${shown})${makes}`;
}

/** Dice as they are said: `5d6>=5` is "5d6, counting 5 or more". */
export function describeDice(dice: string): string {
  const counts = [...new Set(dice.match(/[<>]=-?\d+/g))];
  const said = (count: string): string =>
    `counting ${count.slice(2)} or ${count[0] === ">" ? "more" : "less"}`;
  const [count = ""] = counts;
  if (counts.length === 1 && dice.split(count).length === dice.split("d").length)
    return `${dice.replaceAll(count, "").replaceAll("+", " and ")}, ${said(count)}`;
  return dice.replace(/([<>]=-?\d+)(\+?)/g, (_, own, more) => ` ${said(own)}${more && ", and "}`);
}

/** What a roll that has no name for its target calls it. */
export const UNNAMED = "target";

/** "Needs 10 or less (Throwing 12, −2 prone)". With `sumFirst`, "d20 +3 attack against 10: needs 7 or more". */
export function describeNeed(need: Need, sumFirst = false): string {
  const target =
    "atMost" in need
      ? `${formatNumber(need.atMost)} or less`
      : `${formatNumber(need.atLeast)} or more`;
  if (sumFirst && need.working) return `${need.working}: needs ${target}`;
  const working = need.working ?? describeSum(need.from ?? [], ", ");
  return `Needs ${target}${working && ` (${working})`}`;
}

/** A base and what changes it: "armour class 16 +2 cover". */
export function describeSum([base, ...changes]: readonly Modifier[], between = " "): string {
  if (base === undefined) return "";
  const [value, { label }] = [formatNumber(base.value), base];
  const first =
    label === UNNAMED ? value : /^for /.test(label) ? `${value} ${label}` : `${label} ${value}`;
  return [first, ...describeChanges(changes)].join(between);
}

export function describeChanges(changes: readonly Modifier[]): string[] {
  return changes
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => `${formatSigned(value)}${label === UNNAMED ? "" : ` ${label}`}`);
}

/** "ann rolls 2d6: Damage, against bob". */
export function describeRequest({
  label,
  figure,
  by,
  dice,
}: Record<"label" | "dice", string> & Partial<Record<"figure" | "by", string>>): string {
  const { rereads, terms } = parseDice(dice);
  const [order, deed, what] =
    rereads && terms[0]
      ? ["Count", "counts", `the dice that show ${describeCount(terms[0])}`]
      : ["Roll", "rolls", describeDice(dice)];
  const against = figure === undefined || figure === by ? "" : `, against ${figure}`;
  return `${by === undefined ? order : `${by} ${deed}`} ${what}: ${label}${against}`;
}

/** The faces that a pool's second reading counts: "1", "5 or 6". */
function describeCount({ faces, successFrom = -Infinity, successTo = Infinity }: DiceTerm): string {
  const counted = [...new Set(faces)].filter((face) => face >= successFrom && face <= successTo);
  return counted.length > 2
    ? `${formatNumber(Math.min(...counted))} to ${formatNumber(Math.max(...counted))}`
    : counted.map(formatNumber).join(" or ");
}

/** "3 to 18", or "2 or more" for dice that explode. */
export function describeRange(roll: { lowest: number; highest: number; each?: true }): string {
  const { lowest, highest, each } = roll;
  if (each) return "every die, as in 6+4+1";
  if (Number.isFinite(lowest))
    return `${formatNumber(lowest)} ${Number.isFinite(highest) ? `to ${formatNumber(highest)}` : "or more"}`;
  return Number.isFinite(highest) ? `${formatNumber(highest)} or less` : "any number";
}

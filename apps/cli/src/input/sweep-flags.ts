import { parseLength } from "@lobber/core";
import { looseName, readNumber } from "@lobber/core/files";
import type { Goal, Varied } from "@lobber/odds";
import { readValues } from "@lobber/odds/sweeps";
import { fromFlag, typed, usage } from "../errors.js";
import type { Flags } from "../flags.js";

interface Asked {
  /** With the ruleset and the range that the paths imply. */
  readonly flags: Flags;
  readonly vary: readonly Varied[];
  readonly goal: Goal | undefined;
}

/** Reads `--vary` and `--goal`. */
export function readSweep(given: Flags, scene: string | undefined): Asked {
  const vary = (given.vary ?? []).map((text) =>
    fromFlag(typed("--vary", text), () => readVaried(text)),
  );
  if (vary.length === 0) throw usage("say what to vary, such as --vary rules.frag.bounces=1..3");
  const { goal: wanted } = given;
  const goal =
    wanted === undefined ? undefined : fromFlag(typed("--goal", wanted), () => readGoal(wanted));

  const named = new Set(
    vary.flatMap(({ path }) => /(?:^|\.)rules\.([^.]+)\./.exec(path)?.[1] ?? []),
  );
  const flags = given.ruleset || named.size === 0 ? given : { ...given, ruleset: [...named] };
  const ranges = vary.find(({ path }) => looseName(path) === "range");
  if (ranges === undefined) return { flags, vary, goal };

  if (scene !== undefined)
    throw usage("--vary range goes with --range, not with a scene. In a scene, vary throw.at");
  if (flags.at !== undefined) throw usage("--vary range moves the aim point, so leave out --at");
  // As with --range itself, the unit in which the ranges are given sets the cell.
  const lengths = ranges.values.filter((value) => typeof value === "string");
  const range = lengths[0] ?? flags.range;
  if (range === undefined) throw usage("give the ranges a unit, such as --vary range=10yd..40yd:5");
  const unitOf = (text: string): string => fromFlag("--vary range", () => parseLength(text)).unit;
  const unit = unitOf(range);
  if (flags.cell === undefined && lengths.some((text) => unitOf(text) !== unit))
    throw usage("the unit sets the cell, so give the ranges in one unit, or fix it with --cell");
  const withUnit = (value: unknown): unknown =>
    typeof value === "number" && flags.cell !== undefined ? `${value}${unit}` : value;
  const measured = { ...ranges, values: ranges.values.map(withUnit) };
  return {
    flags: { ...flags, range },
    vary: vary.map((each) => (each === ranges ? measured : each)),
    goal,
  };
}

function readVaried(text: string): Varied {
  const equals = text.indexOf("=");
  if (equals < 1) throw usage("write PATH=VALUES, such as rules.frag.bounces=1..3");
  return { path: text.slice(0, equals).trim(), values: readValues(text.slice(equals + 1)) };
}

/** `red=40%`, or `red=0.4`. */
function readGoal(text: string): Goal {
  const [, who, digits = "", sign] = /^(.+)=(.*?)(%?)\s*$/.exec(text) ?? [];
  const p = (readNumber(digits) ?? Number.NaN) / (sign ? 100 : 1);
  if (who === undefined || !(p >= 0 && p <= 1))
    throw usage("write a figure or a team, and a chance from 0% to 100%, such as red=40%");
  return { who: who.trim(), p };
}

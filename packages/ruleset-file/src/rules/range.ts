import {
  formatLength,
  type Range,
  type Refusal,
  type Ruler,
  rangeByBands,
  rangeByIncrements,
  refuse,
  within,
} from "@lobber/core";
import { compileCertain } from "../formula/compile.js";
import type { Scope } from "../formula/types.js";
import { entriesOf, keysOf, mistake, type Written } from "../mistake.js";
import type { Delivered } from "../schema.js";
import type { Situation } from "../situation.js";
import { edgeOf } from "./spans.js";

type Ranging = (distance: number, ruler: Ruler, now: Situation) => Range | Refusal;

/** The range of a throw, from layers of which a later one wins. */
export function compileRange(layers: (Written<Delivered> | undefined)[], scope: Scope): Ranging {
  const last = layers.findLast(
    (layer) => (layer?.value.range ?? layer?.value.increments) !== undefined,
  );
  const [range, increments] = [keysOf(last)("range"), keysOf(last)("increments")];
  if (range && increments) mistake(increments, "cannot be given as well as a range");
  const ranging = increments ? byIncrements(increments, scope) : range && byBands(range, scope);
  const written = keysOf(...layers)("shortest");
  const shortest = written && compileCertain(written, scope);
  return (distance, ruler, now) => {
    const least = shortest?.(now) ?? 0;
    if (within(least, distance)) return ranging?.(distance, ruler, now) ?? { band: 1, modifier: 0 };
    const message = `the range is ${formatLength(distance, ruler)}, and the shortest throw is ${formatLength(least, ruler)}`;
    return refuse("out-of-range", message);
  };
}

/** Where a throw's rules have the range add something to the roll, if they do. */
export function rangeModifierIn(
  rules: Written<Delivered> | undefined,
): Written<string> | undefined {
  const range = keysOf(rules)("range");
  const bands = typeof range?.value === "object" ? entriesOf({ ...range, value: range.value }) : [];
  const modifiers = [
    ...bands.map(([, added]) => added),
    keysOf(keysOf(rules)("increments"))("each"),
  ];
  return modifiers.find((added) => added !== undefined && Number(added.value) !== 0);
}

function byBands({ value, path }: Written<string | Record<string, string>>, scope: Scope): Ranging {
  const rows: [string, Written<string>][] =
    typeof value === "string" ? [[value, { value: "0", path }]] : entriesOf({ value, path });
  if (rows.length === 0) mistake({ path }, "needs a band, such as { 10 m: 0 }");
  const bands = rows.map(([upTo, modifier]) => ({
    upTo: compileCertain(edgeOf(upTo, modifier), scope),
    modifier: compileCertain(modifier, scope),
  }));
  return (distance, ruler, now) => {
    const sized = bands.map(({ upTo, modifier }) => ({ upTo: upTo(now), modifier: modifier(now) }));
    return rangeByBands(
      distance,
      sized.sort((a, b) => a.upTo - b.upTo),
      { ruler, log: now.log },
    );
  };
}

function byIncrements(
  written: Written<NonNullable<Delivered["increments"]>>,
  scope: Scope,
): Ranging {
  const part = (key: "of" | "upTo" | "each") =>
    compileCertain({ value: written.value[key], path: [...written.path, key] }, scope);
  const [increment, most, modifier] = [part("of"), part("upTo"), part("each")];
  const { count } = written.value;
  return (distance, ruler, now) =>
    rangeByIncrements(
      distance,
      { increment: increment(now), most: most(now), modifier: modifier(now), count },
      { ruler, log: now.log },
    );
}

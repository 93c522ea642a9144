import { formatCount, formatSigned } from "../format.js";
import { roundUp, TOLERANCE, within } from "../geometry/point.js";
import type { Log } from "../ruleset/log.js";
import { type Refusal, refuse } from "../throw/rule.js";
import { formatLength, type Ruler } from "./measure.js";

/** How far a throw goes, and what that does to its roll. */
export interface Range {
  /** Which band or increment it lies in, from 1. */
  readonly band: number;
  readonly modifier: number;
}

export interface RangeBand {
  readonly upTo: number;
  readonly modifier: number;
}

export interface RangeIncrements {
  readonly increment: number;
  /** How many increments the longest throw is. */
  readonly most: number;
  /** What each adds to the roll, such as −2. */
  readonly modifier: number;
  /** Each one `started` after the first (the default), or each `full` one. */
  readonly count?: "started" | "full" | undefined;
}

interface Telling {
  readonly ruler: Pick<Ruler, "unit">;
  readonly log: Log | undefined;
  readonly ref?: string | undefined;
}

/** Finds the band of a distance, among bands that run outward. Beyond the last is a refusal. */
export function rangeByBands(
  length: number,
  bands: readonly RangeBand[],
  { ruler, log, ref }: Telling,
): Range | Refusal {
  const index = bands.findIndex(({ upTo }) => within(length, upTo));
  const band = bands[index];
  if (band === undefined) return tooFar(length, bands.at(-1)?.upTo ?? 0, ruler);
  log?.note(
    `The range is ${formatLength(length, ruler)}, within ${formatLength(band.upTo, ruler)}${ending(band.modifier)}`,
    ref,
  );
  return { band: index + 1, modifier: band.modifier };
}

/** Counts a distance in increments. Beyond the last is a refusal. */
export function rangeByIncrements(
  length: number,
  { increment, most, modifier: each, count }: RangeIncrements,
  { ruler, log, ref }: Telling,
): Range | Refusal {
  if (!within(length, increment * most)) return tooFar(length, increment * most, ruler);
  const increments = increment > 0 ? length / increment : 0;
  const band = Math.max(1, roundUp(increments));
  const counted = count === "full" ? Math.floor(increments + TOLERANCE) : band - 1;
  const modifier = counted * each + 0;
  log?.note(
    `The range is ${formatLength(length, ruler)}, within ${formatCount(band, "increment")} of ${formatLength(increment, ruler)}${ending(modifier)}`,
    ref,
  );
  return { band, modifier };
}

function ending(modifier: number): string {
  return modifier === 0 ? "." : `: ${formatSigned(modifier)}.`;
}

function tooFar(length: number, longest: number, ruler: Pick<Ruler, "unit">): Refusal {
  // Rounded up, so that a throw just too long never reads as the longest.
  const shown = formatLength(roundUp(length * 100) / 100, ruler);
  const message = `the range is ${shown}, and the longest throw is ${formatLength(longest, ruler)}`;
  return refuse("out-of-range", message);
}

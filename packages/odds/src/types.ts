import type { Assumption, Obstacle, Outcome, Point } from "@lobber/core";
import type { OddsCache } from "./cache.js";
import type { Needs } from "./needs.js";

export interface Progress {
  /** What is being worked out, in a few words. */
  readonly task: string;
  /** From 0 to 1. */
  readonly done: number;
}

export interface OddsOptions {
  /** Samples this many trials, even where exact odds are possible. */
  readonly trials?: number | undefined;
  /** For sampling. Without it, a fresh seed is drawn, and the result carries it. */
  readonly seed?: string | undefined;
  /** Rejects the call with the signal's reason. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** Shared between calls, it spares working out again what a moved aim point does not change. */
  readonly cache?: OddsCache | undefined;
}

/** A 95% interval. */
export type Interval = readonly [low: number, high: number];

export interface FigureOdds {
  readonly team: string;
  readonly outcome: Readonly<Record<Outcome, number>>;
  /** The chance of being down or dead. */
  readonly out: number;
  /** The chance of ending prone. Exact odds lack it under a ruleset whose figures push each other. */
  readonly prone?: number;
  readonly damage: { readonly mean: number; readonly p: Readonly<Record<string, number>> };
  readonly conditions: Readonly<Record<string, number>>;
  /** Only when sampled. */
  readonly intervals?: {
    readonly outcome: Readonly<Record<Outcome, Interval>>;
    readonly out: Interval;
    readonly meanDamage: Interval;
    readonly conditions: Readonly<Record<string, Interval>>;
  };
}

export interface TeamOdds {
  /** The chance that exactly 0, 1, 2... of its figures are down or dead. */
  readonly out: readonly number[];
  readonly intervals?: readonly Interval[];
}

/** How a result was worked out. */
export interface Method {
  readonly method: "exact" | "sampled";
  /** These three only when sampled. */
  readonly trials?: number;
  readonly seed?: string;
  readonly sampledBecause?: "asked" | "sequence" | "budget";
  /** For exact odds of dice that may roll without end: the chance of all that was left out, under 1e-9. */
  readonly neglected?: number;
}

export interface Odds extends Method {
  readonly version: number;
  readonly ruleset: { readonly id: string; readonly version: string };
  /** The roll that the first throw must make. Absent where nothing is rolled to hit. */
  readonly needs?: Needs;
  /** Likeliest first. In a sequence, `p` is the mean number of grenades that go off there. */
  readonly detonations: readonly {
    readonly at: Point;
    /** In cells. Absent for 0. */
    readonly elevation?: number;
    readonly p: number;
    readonly interval?: Interval;
  }[];
  readonly figures: Readonly<Record<string, FigureOdds>>;
  readonly teams: Readonly<Record<string, TeamOdds>>;
  /** The share of the grenades that go off on their aim point, or where the game calls it a hit. */
  readonly onTarget: number;
  /** The walls that may break, each with its chance. `wall` is a place in the scene's `walls`. */
  readonly walls: readonly {
    readonly wall: number;
    readonly id?: string;
    readonly kind: Obstacle["kind"];
    readonly broken: number;
  }[];
  /** What the rules have to say of the throw, such as that it cannot hit. */
  readonly warnings: readonly string[];
  /** The actions, counted from 1, that some dice lead the rules to refuse, or whose figure is out. */
  readonly skipped: readonly {
    readonly action: number;
    readonly code: string;
    readonly message: string;
    readonly p: number;
  }[];
  readonly assumptions: readonly Assumption[];
}

export interface AimOptions extends OddsOptions {
  /** How many times over harm to the thrower's own team counts. By default, 2. */
  readonly friendlyWeight?: number | undefined;
  /** Told of the best spot so far, each time that it changes. The likeliest spots are scored first. */
  readonly onBest?: ((spot: Spot) => void) | undefined;
}

export interface Spot {
  readonly at: Point;
  /** Its column and row, if it is the centre of a hex. */
  readonly hex?: Point;
  /** `enemyHarm - friendlyWeight × friendlyHarm`. */
  readonly score: number;
  /** Expected harm done, where hindered is 0.25, wounded 0.5, and down or dead 1 for each figure. */
  readonly enemyHarm: number;
  readonly friendlyHarm: number;
}

export interface Aim extends Method {
  readonly version: number;
  readonly ruleset: { readonly id: string; readonly version: string };
  readonly thrower?: { readonly id: string; readonly team: string };
  readonly friendlyWeight: number;
  /** `friendlyRisk` is the chance that the thrower's team has someone put out. */
  readonly best: Spot & { readonly friendlyRisk: number; readonly figures: Odds["figures"] };
  /** False if no spot does more harm to enemies than it is worth, so that the best is not to throw. */
  readonly gains: boolean;
  /** The warnings of the throw at the best spot. */
  readonly warnings: readonly string[];
  /** Every legal spot, row by row. */
  readonly spots: readonly Spot[];
  readonly assumptions: readonly Assumption[];
}

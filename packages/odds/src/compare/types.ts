import type { Assumption, Outcome, Ruleset } from "@lobber/core";
import type { Method, Odds } from "../types.js";

/** A ruleset under house rules. */
export interface Variant {
  readonly label: string;
  readonly ruleset: Ruleset;
  /** Laid over the scene's `rules.<id>`. */
  readonly options?: Readonly<Record<string, unknown>> | undefined;
}

/** One range on open ground. All lengths are in cells. */
export interface AccuracyRow {
  readonly range: number;
  /** The chance of going off on the aim point. */
  readonly onTarget: number;
  readonly meanMiss: number;
  readonly method: Method["method"];
  /** Whether it leans on an assumed rule. */
  readonly assumed: boolean;
}

/** A default figure, this many cells from a placed grenade. */
export interface BlastRow {
  readonly distance: number;
  readonly outcome: Readonly<Record<Outcome, number>>;
  readonly out: number;
  readonly meanDamage: number;
  readonly method: Method["method"];
  readonly assumed: boolean;
}

export interface ComparisonEntry {
  readonly label: string;
  readonly ruleset: {
    readonly id: string;
    readonly version: string;
    readonly title: string;
    readonly summary?: string;
  };
  /** What one cell is to this ruleset: "1 square", "1.67 yd". */
  readonly scale: string;
  /** Exactly one of `odds`, `refused` and `failed` is present. */
  readonly odds?: Odds;
  /** `longest` is the longest legal throw on open ground, in whole cells, where there is one. */
  readonly refused?: { readonly code: string; readonly message: string; readonly longest?: number };
  /** The ruleset's own code failed. */
  readonly failed?: { readonly code: string; readonly message: string };
  /** With `odds`: how many figures of other teams are in the fight, and the mean number put out. */
  readonly enemies?: { readonly standing: number; readonly putOut: number };
  /** With `odds`: the chance that the thrower's team has someone put out. */
  readonly friendlyRisk?: number;
  /** With `odds`: the mean number of rolls at the table, estimated. */
  readonly rolls?: number;
  /** A range that the rules refuse has no row. */
  readonly accuracy: readonly AccuracyRow[];
  readonly blast: readonly BlastRow[];
  /** All that any of the three parts leans on. */
  readonly assumptions: readonly Assumption[];
}

export interface Comparison {
  readonly version: number;
  /** The length of a cell, as the scene gives it. */
  readonly cell: { readonly amount: number; readonly unit: string };
  /** Absent for a placed grenade. */
  readonly thrower?: { readonly id: string; readonly team: string };
  /** The ranges and distances that were tried, in cells. */
  readonly ranges: readonly number[];
  readonly distances: readonly number[];
  readonly results: readonly ComparisonEntry[];
}

import type { Assumption, Outcome, Point, Ruleset, Scene, SceneFigure } from "@lobber/core";
import type { Method, Odds, OddsOptions } from "../types.js";

/** A ruleset under house rules. */
export interface Variant {
  readonly label: string;
  readonly ruleset: Ruleset;
  /** Laid over the scene's `rules.<id>`. */
  readonly options?: Readonly<Record<string, unknown>> | undefined;
}

/** The stats of a figure, without its place in a scene. */
export type Profile = Pick<
  SceneFigure,
  "skill" | "armor" | "posture" | "reacts" | "size" | "rules"
>;

/**
 * Lays a scene out afresh for one ruleset, with a cell that suits it. `cellsIn` takes a length, such
 * as "15 yd". `ownGrounds` of @lobber/quick makes one of these.
 */
export type OwnGround = (
  scene: Scene,
  ruleset: Ruleset,
) => { readonly scene: Scene; cellsIn(length: string | number): number } | undefined;

export interface CompareOptions extends OddsOptions {
  /** The comparison's own lengths stay in the cells of the scene as it was given. */
  readonly ground?: OwnGround | undefined;
  /** Each ruleset throws at its own best spot, as `aim` finds it, and not at the scene's. */
  readonly bestAim?: boolean | undefined;
  /** The figure of "blast by distance". By default it has no stats. */
  readonly target?: Profile | undefined;
}

/** How many enemies are put out as all of them take each value of one stat. */
export interface StatRange {
  readonly stat: string;
  /** Only for hit points or the like, whose values are then a guard's and a veteran's. */
  readonly label?: string;
  readonly values: readonly { readonly value: unknown; readonly putOut: number }[];
}

/** One range on open ground. All lengths are in cells. */
export interface AccuracyRow {
  readonly range: number;
  /** The chance of going off on the aim point, or wherever else the game calls a hit. */
  readonly onTarget: number;
  readonly meanMiss: number;
  readonly method: Method["method"];
  /** Whether it leans on an assumed rule. */
  readonly assumed: boolean;
}

/** The target, this many cells from a placed grenade. */
export interface BlastRow {
  readonly distance: number;
  readonly outcome: Readonly<Record<Outcome, number>>;
  readonly out: number;
  readonly meanDamage: number;
  /** The rules cannot place this grenade, so it is thrown at a figure from the next cell. */
  readonly thrown?: true;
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
  /** The id of the grenade that the game really throws, and its damage in words if the ruleset says. */
  readonly thrown?: string;
  readonly damage?: string;
  /** What the enemies have of hit points or the like: each distinct value, the lowest first. */
  readonly hitPoints?: { readonly label: string; readonly values: readonly number[] };
  /** With `bestAim`: where it was thrown. On a hex grid, `hex` is that spot's column and row. */
  readonly at?: Point;
  readonly hex?: Point;
  /** With `bestAim`: whether that spot does more good than harm. */
  readonly gains?: boolean;
  /** Exactly one of `odds`, `refused` and `failed` is present. */
  readonly odds?: Odds;
  /** `longest` is the longest legal throw on open ground, in whole cells, where there is one. */
  readonly refused?: { readonly code: string; readonly message: string; readonly longest?: number };
  /** The ruleset's own code failed, or it cannot take a variant's options. */
  readonly failed?: { readonly code: string; readonly message: string };
  /** With `odds`: how many figures of other teams are in the fight, and the mean number put out. */
  readonly enemies?: { readonly standing: number; readonly putOut: number };
  /** With `odds`: the same number over each stat that the ruleset declares decisive, and its hit points. */
  readonly restsOn?: readonly StatRange[];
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
  /** In the order of the scene. */
  readonly figures: readonly { readonly id: string; readonly team: string }[];
  /** The figure of `blast`, if one was given. */
  readonly target?: Profile;
  /** The ranges and distances that were tried, in cells. */
  readonly ranges: readonly number[];
  readonly distances: readonly number[];
  readonly results: readonly ComparisonEntry[];
}

import type { OwnGround } from "../compare/types.js";
import type { Odds, OddsOptions } from "../types.js";

/** One value that a sweep varies. */
export interface Varied {
  /**
   * A path in the scene, such as `rules.frag.bounces` or `figures.X.armor`. It may also be
   * `thrower.KEY`, `target.KEY` or `with.KEY`, or `range` on open ground.
   */
  readonly path: string;
  readonly values: readonly unknown[];
}

/** A wanted chance of being put out: a figure's own, or the mean over a team. */
export interface Goal {
  readonly who: string;
  readonly p: number;
}

export interface SweepOptions extends OddsOptions {
  /** One or two. The first changes slowest. */
  readonly vary: readonly Varied[];
  readonly goal?: Goal | undefined;
  readonly ground?: OwnGround | undefined;
}

export interface SweepRow {
  /** One for each path that varies. */
  readonly values: readonly unknown[];
  readonly label: string;
  /** Exactly one of `odds`, `refused` and `failed` is present. */
  readonly odds?: Odds;
  /** The scene cannot take these values, or the rules forbid the throw. */
  readonly refused?: { readonly code: string; readonly message: string };
  /** The ruleset's own code failed, or it cannot take a variant's options. */
  readonly failed?: { readonly code: string; readonly message: string };
  /** With `odds`: the chance that the thrower's team has someone put out. */
  readonly friendlyRisk?: number;
}

export interface Sweep {
  readonly version: number;
  readonly vary: readonly string[];
  /** Each ruleset's label, in the order in which their rows take turns. */
  readonly labels: readonly string[];
  /** The figures whose fate sums up a row: the goal's, or else the thrower's enemies. */
  readonly watched: readonly string[];
  /** One for each combination of values and each ruleset. */
  readonly rows: readonly SweepRow[];
  /** The goal that was asked for. */
  readonly wanted?: Goal;
  /** The row that comes nearest to it, and that row's chance. Absent if no row has odds. */
  readonly goal?: { readonly row: number; readonly p: number };
}

import type { Point, RulesetTypes } from "@lobber/core";
import type { Fields } from "@lobber/core/json";
import type { Rolled } from "./situation.js";

/** What a throw under a ruleset file hands on. */
export interface Carry {
  /** The values that later formulas use, by name. */
  readonly facts: Readonly<Record<string, number>>;
  /** The figure that it came down on. */
  readonly on?: { readonly id: string; readonly at: Point; readonly size: number } | undefined;
  readonly closest?: string | undefined;
}

/**
 * Which grenade's rules apply, and the values that the blast and the cloud hand on. Null means out
 * of reach. If both are null, the figure is only staying in the cloud.
 */
export type Exposure = readonly [
  munition: string,
  blast: readonly number[] | null,
  cloud: readonly number[] | null,
];

/** The types of a ruleset that is made from a file. */
export interface FileTypes extends RulesetTypes {
  options: Fields;
  stats: Fields;
  declared: Fields;
  wall: Fields;
  card: object;
  carry: Carry;
  exposure: Exposure;
  move: number;
  shared: Readonly<Record<string, Rolled>>;
}

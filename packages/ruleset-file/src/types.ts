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

/** Which rules apply, then what the blast and the cloud hand on. Null is out of reach; with both, it only stays in the cloud. */
export type Exposure = readonly [
  variant: string,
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

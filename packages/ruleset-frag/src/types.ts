import type { Point, RulesetTypes } from "@lobber/core";
import type { Declared, Options, Stats } from "./schemas.js";

export interface Bank {
  /** Where the shot meets the wall. */
  readonly point: Point;
  /** The square in front of that point. */
  readonly square: Point;
  /** From the thrower to the bank square, and on to the target. */
  readonly range: number;
}

/** How the shot went. Once the grenade has landed none of it matters, and it is dropped. */
export interface Shot {
  readonly missed?: boolean | undefined;
  /** The squares that it may still travel; under 0 if it falls short. Undefined with no limit. */
  readonly travelLeft?: number | undefined;
  readonly bank?: Bank | undefined;
}

export interface Frag extends RulesetTypes {
  options: Options;
  stats: Stats;
  declared: Declared;
  /** Its damage in its own square, and in the four that share a side with it. */
  card: { readonly centre: number; readonly beside: number };
  carry: Shot;
  /** The damage in the figure's square. */
  exposure: number;
}

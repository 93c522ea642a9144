import type { Chance } from "../dice/dice.js";
import type { Point } from "../geometry/point.js";
import type { Everyone, GrenadeContext, RulesetTypes } from "../ruleset/contexts.js";

/** How a grenade strays from its aim point. */
export interface DeviationStages<T extends RulesetTypes> {
  /** True if `deviation` follows the grenade off each wall itself, so that `misses: strike` does not apply. */
  readonly bounces?: boolean;
  /** Where does it come to rest? By default, on the aim point. */
  deviation?(context: DeviationContext<T>): Landing<T>;
}

export type DeviationRule<T extends RulesetTypes = RulesetTypes> = NonNullable<
  DeviationStages<T>["deviation"]
>;

export interface DeviationContext<T extends RulesetTypes>
  extends GrenadeContext<T>,
    Everyone<T>,
    Chance {
  readonly carry: T["carry"];
}

export interface Landing<T extends RulesetTypes> {
  readonly at: Point;
  /**
   * The elevation of a burst in the air. By default a grenade falls, unless it hits a flier and has
   * no fuse.
   */
  readonly elevation?: number | undefined;
  /** Whether the thrower missed, for `misses: strike`. By default, whether it is not on target. */
  readonly missed?: boolean | undefined;
  /** `carry` and `fuse`, if given, replace those that the throw gave. */
  readonly carry?: T["carry"];
  readonly fuse?: number | undefined;
  /** Whether the game calls this a hit. By default, whether it lies on the aim point. */
  readonly onTarget?: boolean | undefined;
}

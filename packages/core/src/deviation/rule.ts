import type { Chance } from "../dice/dice.js";
import type { Point } from "../geometry/point.js";
import type { Everyone, GrenadeContext, RulesetTypes } from "../ruleset/contexts.js";

/** How a grenade strays from its aim point. */
export interface DeviationStages<T extends RulesetTypes> {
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
  /** These two replace the throw's. */
  readonly carry?: T["carry"];
  readonly fuse?: number | undefined;
  /** Whether the game calls this a hit. By default, whether it lies on the aim point. */
  readonly onTarget?: boolean | undefined;
}

import type { Chance } from "../dice/dice.js";
import type { Point } from "../geometry/point.js";
import type { CrowdContext, GrenadeContext, Move, RulesetTypes } from "../ruleset/contexts.js";

/** What happens while a fuse burns. */
export interface FuseStages<T extends RulesetTypes> {
  /** What do figures do once it has landed with its fuse still burning? */
  react?(context: ReactionContext<T>): Reaction<T> | undefined;
  /**
   * What do figures do with each round of its fuse, from that of the landing to that in which it
   * goes off? A figure moves for one grenade in a round, the first that was thrown.
   */
  tick?(context: ReactionContext<T>): Reaction<T> | undefined;
}

export type ReactRule<T extends RulesetTypes = RulesetTypes> = NonNullable<FuseStages<T>["react"]>;

/** A `tick` stage that does nothing while `isIdle` holds. */
export type IdleTick<T extends RulesetTypes = RulesetTypes> = ReactRule<T> & {
  isIdle?(context: CrowdContext<T>): boolean;
};

/**
 * Makes a `tick` stage for a fuse that nobody may care about. While `isIdle` holds, the fuse burns
 * down in one step, which makes odds much faster. So it must not depend on conditions that lapse.
 */
export function tickUnless<T extends RulesetTypes>(
  isIdle: (context: CrowdContext<T>) => boolean,
  tick: ReactRule<T>,
): ReactRule<T> {
  const rule: ReactRule<T> = (context) => (isIdle(context) ? undefined : tick(context));
  return Object.assign(rule, { isIdle });
}

export interface ReactionContext<T extends RulesetTypes> extends CrowdContext<T>, Chance {
  /** The round ends left on its fuse, the present round's included. It is 0 as it goes off. */
  readonly left: number;
  /** The other grenades that lie live, for rules under which a figure handles one at a time. */
  readonly others: readonly {
    readonly by: GrenadeContext<T>["by"];
    readonly carry: T["carry"] | undefined;
    readonly left: number;
  }[];
}

export interface Reaction<T extends RulesetTypes> {
  readonly carry?: T["carry"];
  readonly moves?: readonly Move[] | undefined;
  /** For `intercept` alone: it does not go off after all. */
  readonly dud?: boolean | undefined;
  /** Starts again at the throw, with nothing declared. If that is refused, the grenade stays. */
  readonly throwBack?: { readonly by: string; readonly aim: Point } | undefined;
}

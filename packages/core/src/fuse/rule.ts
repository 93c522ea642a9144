import type { Chance } from "../dice/dice.js";
import type { Point } from "../geometry/point.js";
import type { CrowdContext, Move, RulesetTypes } from "../ruleset/contexts.js";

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

export interface ReactionContext<T extends RulesetTypes> extends CrowdContext<T>, Chance {
  /** The round ends left on its fuse, the present round's included. It is 0 as it goes off. */
  readonly left: number;
}

export interface Reaction<T extends RulesetTypes> {
  readonly carry?: T["carry"];
  readonly moves?: readonly Move[] | undefined;
  /** Starts again at the throw, with nothing declared. If that is refused, the grenade stays. */
  readonly throwBack?: { readonly by: string; readonly aim: Point } | undefined;
}

import type { Assume } from "../dice/dice.js";
import type { Board } from "../geometry/board.js";
import type { Point } from "../geometry/point.js";
import type { Delivery, Figure, Posture } from "./figure.js";
import type { Log } from "./log.js";

/** The types that a ruleset chooses for itself. Each is JSON. Extend this to name yours. */
export interface RulesetTypes {
  /** The scene's `rules.<id>`. */
  options: unknown;
  /** A figure's `rules.<id>`. */
  stats: unknown;
  /** A throw's `rules.<id>`. */
  declared: unknown;
  /** A wall's `rules.<id>`. */
  wall: unknown;
  /** What one kind of grenade does. */
  card: unknown;
  /** What the throw hands on to the later stages: the margin, who was struck. */
  carry: unknown;
  /** What `expose` hands to `affect`. */
  exposure: unknown;
  /** What `affect` hands to `move`. */
  move: unknown;
  /** What the shared roll hands to `affect`. */
  shared?: unknown;
}

/** The grenade in play, and the ground. */
export interface GrenadeContext<T extends RulesetTypes> {
  readonly options: T["options"];
  readonly board: Board<T["wall"]>;
  /** The grenade's id among the ruleset's `grenades`. */
  readonly grenade: string;
  readonly card: T["card"];
  readonly declared: T["declared"];
  readonly delivery: Delivery;
  /** Who threw it last. Undefined for a placed grenade. */
  readonly by: { readonly id: string; readonly team: string } | undefined;
  readonly from: Point;
  readonly aim: Point;
  /** In cells: the elevation that it is aimed at, and once it has landed, its own. */
  readonly elevation: number;
  /** The unit direction of the throw. */
  readonly heading: Point;
  readonly log: Log | undefined;
  readonly assume: Assume;
}

export interface Everyone<T extends RulesetTypes> {
  /** Every figure but the dead, in the scene's order. */
  readonly figures: readonly Figure<T["stats"]>[];
}

export interface DetonationContext<T extends RulesetTypes> extends GrenadeContext<T> {
  /** Where the grenade lies. */
  readonly at: Point;
  /** Undefined for a placed grenade, unless `intercept` has set it. */
  readonly carry: T["carry"] | undefined;
}

export interface CrowdContext<T extends RulesetTypes> extends DetonationContext<T>, Everyone<T> {}

export interface Move {
  readonly figure: string;
  readonly to: Point;
  readonly posture?: Posture | undefined;
  /** Completes "<figure> ... to [x, y]": "dives", "is pushed". */
  readonly verb: string;
}

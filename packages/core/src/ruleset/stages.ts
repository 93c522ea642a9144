import type { Assume, Chance } from "../dice/dice.js";
import type { Board, Obstacle } from "../geometry/board.js";
import type { Point } from "../geometry/point.js";
import type { Delivery, Figure, Outcome, Posture } from "./figure.js";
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
  /** The unit direction of the throw. */
  readonly heading: Point;
  readonly log: Log | undefined;
  readonly assume: Assume;
}

interface Everyone<T extends RulesetTypes> {
  /** Every figure but the dead, in the scene's order. */
  readonly figures: readonly Figure<T["stats"]>[];
}

export interface AimContext<T extends RulesetTypes> extends GrenadeContext<T>, Everyone<T> {
  /** Undefined for a placed grenade. */
  readonly thrower: Figure<T["stats"]> | undefined;
  /** The figure named as the aim point, if one was. */
  readonly target: Figure<T["stats"]> | undefined;
}

export interface Aimed<T extends RulesetTypes> {
  readonly at: Point;
  /** It stands unless the throw gives one, so it reaches the blast of a placed grenade. */
  readonly carry?: T["carry"];
}

export interface ThrowContext<T extends RulesetTypes> extends AimContext<T>, Chance {
  readonly thrower: Figure<T["stats"]>;
  /** Set when a grenade is thrown back: what it carried, and the round ends left on its fuse. */
  readonly returned: { readonly carry: T["carry"]; readonly left: number } | undefined;
}

export interface Thrown<T extends RulesetTypes> {
  readonly carry?: T["carry"];
  /** It goes off as this many rounds end, the present one being the first. By default, at once. */
  readonly fuse?: number | undefined;
  /** Where it is really headed, if the rules move the aim point. */
  readonly aim?: Point | undefined;
  /** The thrower's counters afterwards: ammunition, action points. */
  readonly counters?: Readonly<Record<string, number>> | undefined;
  /** What the throw does to the thrower, such as a fumble. */
  readonly effect?: Effect<T> | undefined;
  /** Something about the throw that odds should mention too, such as that it cannot hit. */
  readonly warning?: string | undefined;
  /**
   * A promise that wherever it ends up, it harms nobody who now stands more than this many cells
   * from the aim point. It lets `aim` pass quickly over empty ground.
   */
  readonly harmRadius?: number | undefined;
}

export interface Refusal {
  readonly refused: { readonly code: string; readonly message: string };
}

/** The rules forbid this throw. Say why, with the numbers, and before any roll. */
export function refuse(code: string, message: string): Refusal {
  return { refused: { code, message } };
}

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

export interface DetonationContext<T extends RulesetTypes> extends GrenadeContext<T> {
  /** Where the grenade lies. */
  readonly at: Point;
  /** Undefined for a placed grenade, unless `intercept` has set it. */
  readonly carry: T["carry"] | undefined;
}

export interface CrowdContext<T extends RulesetTypes> extends DetonationContext<T>, Everyone<T> {}

export interface ReactionContext<T extends RulesetTypes> extends CrowdContext<T>, Chance {
  /** The round ends left on its fuse, the present round's included. It is 0 as it goes off. */
  readonly left: number;
}

export interface Move {
  readonly figure: string;
  readonly to: Point;
  readonly posture?: Posture | undefined;
  /** Completes "<figure> ... to [x, y]": "dives", "is pushed". */
  readonly verb: string;
}

export interface Reaction<T extends RulesetTypes> {
  readonly carry?: T["carry"];
  readonly moves?: readonly Move[] | undefined;
  /** Starts again at the throw, with nothing declared. If that is refused, the grenade stays. */
  readonly throwBack?: { readonly by: string; readonly aim: Point } | undefined;
}

export interface ExposeContext<T extends RulesetTypes> extends DetonationContext<T> {
  /**
   * False for the blast itself; true for its cloud, as each round ends. A cloud is shown each figure
   * with a blank `state`, so that its odds can be shared: what depends on state belongs in `affect`.
   */
  readonly lingering: boolean;
  /** While it lingers: the cloud. */
  readonly cloud: Cloud | undefined;
  /** How many round ends the cloud has already acted at. */
  readonly age: number;
}

export interface LingerContext<T extends RulesetTypes> extends DetonationContext<T>, Chance {}

export interface AffectContext<T extends RulesetTypes> extends Chance {
  readonly options: T["options"];
}

export interface UpkeepContext<T extends RulesetTypes> extends AffectContext<T> {
  /** True if a `wait` ends the round; false if it passes only because a fuse or a cloud remains. */
  readonly waited: boolean;
}

/** What happens to one figure. */
export interface Effect<T extends RulesetTypes = RulesetTypes> {
  /** Added to its damage. Any damage makes it at least `wounded`. */
  readonly damage?: number | undefined;
  /** The worse of this and its present outcome stands. */
  readonly outcome?: Outcome | undefined;
  /** Each lasts through `rounds` more rounds after this one, or for good without. */
  readonly conditions?:
    | readonly {
        readonly name: string;
        readonly rounds?: number;
        /** What it applies to, such as a limb. These add up. */
        readonly details?: readonly string[] | undefined;
      }[]
    | undefined;
  /** The conditions that it is rid of. */
  readonly ends?: readonly string[] | undefined;
  readonly posture?: Posture | undefined;
  readonly counters?: Readonly<Record<string, number>> | undefined;
  /** Exposures for `affect` again, each as the round that is `rounds` after this one ends. */
  readonly later?:
    | readonly {
        readonly rounds: number;
        readonly exposure: T["exposure"];
        /** It comes first in that round, before any grenade or cloud. */
        readonly early?: boolean | undefined;
      }[]
    | undefined;
  /** Asks the blast's `move` or `moveEach` to find the figure a new place. */
  readonly move?: T["move"];
}

/** An area to draw, around the detonation. It decides nothing. */
export interface Zone {
  readonly label: string;
  /** In cells. */
  readonly radius: number;
  /** `square` is counted as a king moves, `diamond` without diagonals. The default is `circle`. */
  readonly shape?: "circle" | "square" | "diamond" | undefined;
  readonly throughWalls?: boolean | undefined;
}

export interface Cloud extends Zone {
  /** How many round ends it acts at. */
  readonly rounds: number;
  /** For a cloud that spreads, the radius to draw at each age. The last one holds. */
  readonly radii?: readonly number[] | undefined;
}

/** A wall, door or window, apart from where it is. */
export interface Breakable<WallStats = unknown> {
  readonly kind: Obstacle["kind"];
  readonly stats: WallStats | undefined;
  /** Taken so far. */
  readonly damage: number;
}

/** What happens to one wall. */
export interface WallEffect {
  /** Added to its damage. */
  readonly damage?: number | undefined;
  readonly broken?: boolean | undefined;
}

/** One figure's fate may harm another: `to` is affected according to what became of `from`. */
export interface Link {
  readonly from: string;
  readonly to: string;
}

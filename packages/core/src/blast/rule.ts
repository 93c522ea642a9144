import type { Chance } from "../dice/dice.js";
import type { Reaction, ReactionContext } from "../fuse/rule.js";
import type { Obstacle } from "../geometry/obstacle.js";
import type { Point } from "../geometry/point.js";
import type { CrowdContext, DetonationContext, Move, RulesetTypes } from "../ruleset/contexts.js";
import type { Figure, Outcome, Posture, Subject } from "../ruleset/figure.js";

/** What a grenade does to whom. The parts run in this order. */
export interface BlastRule<T extends RulesetTypes = RulesetTypes> {
  /** As it goes off, with every figure in view: a catch, smothering, a dud. */
  intercept?(context: ReactionContext<T>): Reaction<T> | undefined;
  /** The areas to draw. */
  reach?(context: DetonationContext<T>): readonly Zone[];
  /** One roll that serves every figure and wall. Their `affect` is given its result, as `shared`. */
  readonly shared?: {
    /** What is to be rolled, as a small value with no coordinates in it. Undefined if nothing is. */
    expose(context: DetonationContext<T>): unknown;
    roll(exposure: unknown, context: AffectContext<T>): T["shared"];
  };
  /** Range and cover as a small value with no coordinates in it, or undefined if out of reach. */
  expose(figure: Figure<T["stats"]>, context: ExposeContext<T>): T["exposure"] | undefined;
  /** The reaction roll, damage and conditions. */
  affect(
    figure: Subject<T["stats"]>,
    exposure: T["exposure"],
    context: AffectContext<T>,
  ): Effect<T> | undefined;
  /** Harm that passes from one figure to another, such as acid from a dying Alien. */
  readonly aftermath?: {
    /** The pairs that might pass harm, in the order of their rolls, as things stood before the blast. */
    links(context: CrowdContext<T>): readonly Link[];
    affect(
      figure: Subject<T["stats"]>,
      source: Subject<T["stats"]>,
      context: AffectContext<T>,
    ): Effect<T> | undefined;
  };
  /**
   * The moves of one figure whose effect asked for a new place. It is shown the figure with a blank
   * `state`: what depends on state belongs in the effect's `move`.
   */
  moveEach?(
    figure: Figure<T["stats"]>,
    move: T["move"],
    context: DetonationContext<T>,
  ): readonly Pick<Move, "to" | "verb">[];
  /** It replaces `moveEach`, for figures that get in each other's way. If a cloud or a later effect follows, odds are sampled. */
  move?(
    movers: readonly { readonly figure: Figure<T["stats"]>; readonly move: T["move"] }[],
    context: CrowdContext<T>,
  ): readonly Move[];
  /** Harm to walls, doors and windows. A wall that breaks still shields against this blast. */
  readonly breach?: {
    /** Walls of these kinds are tried even without stats of this ruleset's. */
    readonly kinds?: readonly Obstacle["kind"][];
    /** Called for each wall with a blast line to its `nearest` point. Undefined if out of reach. */
    expose(
      wall: Breakable<T["wall"]> & {
        readonly open: boolean;
        readonly nearest: Point;
        /** The elevation, from its foot to its top, that is nearest to the grenade's. */
        readonly elevation: number;
      },
      context: DetonationContext<T>,
    ): unknown;
    affect(
      wall: Breakable<T["wall"]>,
      exposure: unknown,
      context: AffectContext<T>,
    ): WallEffect | undefined;
  };
  /** The cloud that it leaves, if any. It exposes and affects figures again as each round ends. */
  linger?(context: LingerContext<T>): Cloud | undefined;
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
  /** The result of the blast's shared roll. A cloud and a later effect have none. */
  readonly shared?: T["shared"] | undefined;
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
  /** The damage that it has taken so far. */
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

import type { z } from "zod";
import type { Board, Obstacle } from "../geometry/board.js";
import type { Point } from "../geometry/point.js";
import type { Delivery, Figure, Outcome, Subject } from "./figure.js";
import type {
  AffectContext,
  AimContext,
  Aimed,
  Breakable,
  Cloud,
  CrowdContext,
  DetonationContext,
  DeviationContext,
  Effect,
  ExposeContext,
  Landing,
  LingerContext,
  Link,
  Move,
  Reaction,
  ReactionContext,
  Refusal,
  RulesetTypes,
  ThrowContext,
  Thrown,
  UpkeepContext,
  WallEffect,
  Zone,
} from "./stages.js";

/** The version of these interfaces. */
export const API_VERSION = 1;

/** A choice made where the source is silent or can be read two ways. */
export interface Ruling {
  readonly text: string;
  /** The scene option that offers another reading. */
  readonly option?: string;
}

/** A stand-in for a rule that the source uses but does not print. */
export interface Assumption {
  /** What the rules pass to `assume`. */
  readonly id: string;
  readonly text: string;
  /** The scene option that replaces it. */
  readonly option?: string;
  /** A generic kind of grenade. Any throw of that kind leans on this, until its option is given. */
  readonly kind?: string;
  /**
   * Once some of its option is given, a result says only the parts that are left. `replacedBy` lists
   * paths within the option, with `*` for any key. Without parts, the keys that are left are listed.
   */
  readonly parts?: readonly { readonly text: string; readonly replacedBy: readonly string[] }[];
}

export interface RulesetMeta {
  /** Lower-case letters, digits and hyphens. It is the key under `rules` and the value of `-r`. */
  readonly id: string;
  readonly title: string;
  readonly version: string;
  readonly apiVersion: number;
  /** The earliest version of Lobber that has all that it uses, such as "0.1.1". */
  readonly requires?: string;
  /** A sentence on how it plays, for someone choosing a system. */
  readonly summary?: string;
  /** Where the rules come from, with credit. */
  readonly source: string;
  readonly rulings?: readonly Ruling[];
  readonly assumptions?: readonly Assumption[];
  /** The stats of the targets that a comparison's verdict rests on, with the values to try. */
  readonly decisive?: readonly { readonly stat: string; readonly values: readonly unknown[] }[];
}

/** Objects whose keys are optional or have defaults, and all have descriptions. */
export interface RulesetSchemas<T extends RulesetTypes> {
  readonly options?: z.ZodType<T["options"]>;
  readonly figure?: z.ZodType<T["stats"]>;
  /** A key named `grenade` overrides the throw's own: an id, or a whole card. */
  readonly throw?: z.ZodType<T["declared"]>;
  readonly wall?: z.ZodType<T["wall"]>;
  /** Checks what a live grenade carries when a saved game is read. */
  readonly carry?: z.ZodType<T["carry"]>;
}

export interface Counter {
  readonly description: string;
  /** What clears it: the end of each round, or a `reload` action. By default, nothing. */
  readonly resets?: "round" | "reload";
}

// The stages are declared as methods, which lets rulesets with different types share one list.

/** What a grenade does to whom. The parts run in this order. */
export interface BlastRule<T extends RulesetTypes = RulesetTypes> {
  /** As it goes off, with every figure in view: a catch, smothering, one shared damage roll. */
  intercept?(context: ReactionContext<T>): Reaction<T> | undefined;
  /** The areas to draw. */
  reach?(context: DetonationContext<T>): readonly Zone[];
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
  /** It replaces `moveEach`, for figures that get in each other's way. Under a cloud, odds are then sampled. */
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
      wall: Breakable<T["wall"]> & { readonly open: boolean; readonly nearest: Point },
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

export interface Ruleset<T extends RulesetTypes = RulesetTypes> {
  readonly meta: RulesetMeta;
  /** The text of the ruleset file that it was made from, which results then carry. */
  readonly file?: string;
  readonly schemas?: RulesetSchemas<T>;
  /**
   * The grenades that it has, by id. A string stands for another id: `{ incendiary: "napalm" }`,
   * and which one may depend on the delivery.
   */
  grenades(
    options: T["options"],
    delivery?: Delivery,
  ): Readonly<Record<string, T["card"] | string>>;
  /** By default, `hand` alone. */
  readonly deliveries?: readonly Delivery[];
  /** The conditions that its effects may give. */
  readonly conditions?: readonly string[];
  readonly counters?: Readonly<Record<string, Counter>>;
  /** Where it takes a figure or an aim point to be, such as `squareAt`. By default, where it is. */
  snap?(point: Point, board: Board): Point;
  /** What one cell is in its own unit: "1 square". By default, the scene's cell length. */
  scale?(board: Board<T["wall"]>, options: T["options"]): string;
  /** The outcome of damage and conditions that a scene gives with no outcome. By default, `wounded` at worst. */
  judge?(figure: Subject<T["stats"]>, options?: T["options"]): Outcome | undefined;
  /** Why a figure that is still in the fight cannot throw: "is stunned". In a sequence its throw is skipped. */
  unable?(figure: Subject<T["stats"]>): string | undefined;
  /** False for a throw that has a way round walls. Any other is refused without a grenade line. */
  needsLine?(declared: T["declared"]): boolean;
  /** Where it is really aimed or placed: at a corner of the grid, at the figure on that square. */
  aim?(context: AimContext<T>): Aimed<T> | Refusal;
  /** May it be thrown, and how well did it go? */
  throw(context: ThrowContext<T>): Thrown<T> | Refusal;
  /** Where does it come to rest? By default, on the aim point. */
  deviation?(context: DeviationContext<T>): Landing<T>;
  /** What do figures do once it has landed with its fuse still burning? */
  react?(context: ReactionContext<T>): Reaction<T> | undefined;
  /**
   * What do figures do with each round of its fuse, from that of the landing to that in which it
   * goes off? A figure moves for one grenade in a round, the first that was thrown.
   */
  tick?(context: ReactionContext<T>): Reaction<T> | undefined;
  readonly blast: BlastRule<T>;
  /**
   * What its conditions do to a figure as a round ends, after all else: burning, a roll to recover.
   * It is called for those that already had one, and it keeps no rounds passing.
   */
  upkeep?(figure: Subject<T["stats"]>, context: UpkeepContext<T>): Effect<T> | undefined;
}

export type ThrowRule<T extends RulesetTypes = RulesetTypes> = Ruleset<T>["throw"];
export type DeviationRule<T extends RulesetTypes = RulesetTypes> = NonNullable<
  Ruleset<T>["deviation"]
>;
export type ReactRule<T extends RulesetTypes = RulesetTypes> = NonNullable<Ruleset<T>["react"]>;

/** Gives a ruleset back unchanged. It is there so that an editor checks and completes the stages. */
export function defineRuleset<T extends RulesetTypes = RulesetTypes>(
  ruleset: Ruleset<T>,
): Ruleset<T> {
  return ruleset;
}

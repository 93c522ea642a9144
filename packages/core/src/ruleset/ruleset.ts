import type { z } from "zod";
import type { BlastRule } from "../blast/rule.js";
import type { DeviationStages } from "../deviation/rule.js";
import type { FuseStages } from "../fuse/rule.js";
import type { Board } from "../geometry/board.js";
import type { Point } from "../geometry/point.js";
import type { RoundStages } from "../rounds/rule.js";
import type { ThrowStages } from "../throw/rule.js";
import type { RulesetTypes } from "./contexts.js";
import type { Delivery, Outcome, Subject } from "./figure.js";
import type { RulesetMeta } from "./meta.js";

/** The version of these interfaces. */
export const API_VERSION = 1;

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

/**
 * One game's rules. Stages are declared as methods, which lets rulesets with different types share
 * a list.
 */
export interface Ruleset<T extends RulesetTypes = RulesetTypes>
  extends ThrowStages<T>,
    DeviationStages<T>,
    FuseStages<T>,
    RoundStages<T> {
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
  /** What a grenade does at full strength, for a comparison to show: "4d6 fire". */
  damageOf?(card: T["card"], declared: T["declared"], options: T["options"]): string | undefined;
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
  readonly blast: BlastRule<T>;
}

/** Gives a ruleset back unchanged. It is there so that an editor checks and completes the stages. */
export function defineRuleset<T extends RulesetTypes = RulesetTypes>(
  ruleset: Ruleset<T>,
): Ruleset<T> {
  return ruleset;
}

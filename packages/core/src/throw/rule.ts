import type { Effect } from "../blast/rule.js";
import type { Chance } from "../dice/dice.js";
import type { Remedy } from "../errors.js";
import type { Point } from "../geometry/point.js";
import type { Everyone, GrenadeContext, RulesetTypes } from "../ruleset/contexts.js";
import type { Figure, Subject } from "../ruleset/figure.js";

/** How a grenade leaves the hand. The stages run in this order. */
export interface ThrowStages<T extends RulesetTypes> {
  /**
   * True if its distances count elevation, and its throw calls `lob`. Otherwise Lobber tells of a lob
   * for it, and warns in a scene with height that its distances are flat.
   */
  readonly countsHeight?: boolean;
  /** How to throw past a wall under these rules, for the refusal of a throw that has no line. */
  readonly wayRound?: Remedy;
  /** Why a figure that is still in the fight cannot throw: "is stunned". In a sequence its throw is skipped. */
  unable?(figure: Subject<T["stats"]>): string | undefined;
  /** False for a throw that has a way round walls. Any other is refused without a grenade line. */
  needsLine?(declared: T["declared"]): boolean;
  /** Where it is really aimed or placed: at a corner of the grid, at the figure on that square. */
  aim?(context: AimContext<T>): Aimed<T> | Refusal;
  /** May it be thrown, and how well did it go? */
  throw(context: ThrowContext<T>): Thrown<T> | Refusal;
}

export type ThrowRule<T extends RulesetTypes = RulesetTypes> = ThrowStages<T>["throw"];

export interface AimContext<T extends RulesetTypes> extends GrenadeContext<T>, Everyone<T> {
  /** Undefined for a placed grenade. */
  readonly thrower: Figure<T["stats"]> | undefined;
  /** The figure named as the aim point, if one was. */
  readonly target: Figure<T["stats"]> | undefined;
}

export interface Aimed<T extends RulesetTypes> {
  readonly at: Point;
  /** The elevation of the figure that it turns out to be aimed at, if there is one. */
  readonly elevation?: number | undefined;
  /**
   * What later stages get unless the throw gives a carry of its own, as a placed grenade cannot.
   */
  readonly carry?: T["carry"];
}

export interface ThrowContext<T extends RulesetTypes> extends AimContext<T>, Chance {
  readonly thrower: Figure<T["stats"]>;
  /** Set when a grenade is thrown back: what it carried, and the round ends left on its fuse. */
  readonly returned: { readonly carry: T["carry"]; readonly left: number } | undefined;
}

export interface Thrown<T extends RulesetTypes> {
  readonly carry?: T["carry"];
  /** Whether the roll to hit was made, for a game in which a hit may still stray. */
  readonly hit?: boolean | undefined;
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
  readonly refused: { readonly code: string; readonly message: string; readonly remedy?: Remedy };
}

/** The rules forbid this throw. Say why, with the numbers, and before any roll. */
export function refuse(code: string, message: string, remedy?: Remedy): Refusal {
  return { refused: { code, message, ...(remedy && { remedy }) } };
}

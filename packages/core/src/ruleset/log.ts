import type { Point } from "../geometry/point.js";

/** One part of a number, with its reason. */
export interface Modifier {
  readonly label: string;
  readonly value: number;
}

/** The number that a roll must make, and what made it up: a base, then its modifiers. */
export type Need = ({ readonly atMost: number } | { readonly atLeast: number }) & {
  readonly from?: readonly Modifier[];
  /** For a roll with something added to it, the sum as a player says it: "d20 +3 attack against 10". */
  readonly working?: string;
};

/**
 * How a rule explains itself. Rolls and effects are logged for it. `ref` is the rule's page or
 * heading in its source.
 */
export interface Log {
  /** States what the next roll must make. A player with real dice sees it before rolling. */
  needs(need: Need, ref?: string): void;
  /** Completes the last roll's sentence: "misses by 3". */
  verdict(text: string, ref?: string): void;
  note(text: string, ref?: string): void;
  /** Advice that holds for most throws. It is kept apart from the working. */
  advise?(text: string): void;
  /** Something that the game master should look at. */
  warn(text: string, ref?: string): void;
  /** Says whose rolls and notes follow, in a stage that sees many figures. */
  about(figure: string | undefined): void;
  /** Says that the next roll belongs to the attack, as damage does, and not to its victim. */
  byThrower(): void;
  /** A point that the grenade passes. With none, it flies to the aim point and on to where it rests. */
  via(point: Point): void;
}

import type { Path } from "@lobber/core/files";
import type { Situation } from "../situation.js";
import type { Budget } from "./budget.js";
import type { Formula } from "./parse.js";
import type { Unit } from "./spelling.js";

export type Run<V = number> = (now: Situation) => V;

/**
 * A formula, ready to be worked out. Every value is a number: true is 1, and a word is its place
 * among its `choices`. Dice that are only added are kept apart, so that they are rolled as one.
 */
export interface Value {
  /** The part of the value that remains once the dice that are only added are set aside. */
  readonly rest: Run;
  /** Their notation, which is empty when there are none to roll. */
  readonly dice?: Run<string> | undefined;
  /** How many kinds of dice `dice` may hold. */
  readonly kinds?: number | undefined;
  /** Whether `rest` rolls dice of its own. */
  readonly rolls?: boolean | undefined;
  readonly constant?: number | undefined;
  readonly choices?: readonly string[] | undefined;
  /** For a roll that has a name: its dice, read another way. */
  readonly read?: ((how: Reading, scope: Scope) => Value) | undefined;
}

/** A way to read some dice, other than by their total. Equal ways have equal keys. */
export interface Reading {
  readonly kind: "count" | "highest" | "lowest";
  readonly key: string;
  /** Which dice are counted: those that are `>=` some bound. */
  readonly sign?: string;
  readonly bound?: Formula;
}

/** What some names mean. Each is worked out only where a formula uses it. */
export type Names = Readonly<Record<string, (scope: Scope) => Value>>;

/** What a formula may use at one place in the file. */
export interface Scope {
  /** The first that has a name gives its meaning. */
  readonly names: readonly Names[];
  /** Completes "is not known...": "in the throw". */
  readonly where: string;
  /** How many of the game's units another unit is, if the two can be compared. */
  readonly convert: (unit: Unit) => number | undefined;
  /** In a blast: a test of `distance`, made where the distance is known. */
  readonly measured?: ((key: string, test: (distance: number) => number) => Value) | undefined;
  /** In a blast: the place of the ring that holds the figure. */
  readonly ringed?:
    | ((key: string, place: (distance: number, now: Situation) => number) => Value)
    | undefined;
  readonly budget: Budget;
  /** The formula in hand. */
  readonly path: Path;
  /** The names that are being written out, outermost first. */
  readonly within: readonly string[];
}

import type { Grenade, LiveCloud, LiveGrenade, World } from "./world.js";

interface Then {
  readonly next: Step | undefined;
}

/** A grenade that is neither lying live nor spent. `fuse` counts the round ends left on it. */
export interface GrenadeStep extends Then {
  readonly type: "deviation" | "react" | "intercept" | "blast";
  readonly grenade: Grenade;
  readonly fuse: number;
  /** As it leaves the hand: the ruleset's bound on how far from the aim point it can do harm. */
  readonly harmRadius?: number | undefined;
  /** The blast is not to happen. */
  readonly isDud?: true;
  /** Whether the roll to hit was made, if the throw says. */
  readonly hit?: boolean | undefined;
}

/** Rounds end until the round `until` has begun; without it, until nothing is left to happen. */
export interface PassStep extends Then {
  readonly type: "pass";
  readonly until: number | undefined;
  /** How many rounds it has ended, quiet ones aside. */
  readonly ended: number;
}

/** These live grenades each get their round. `moved` names those who have run for an earlier one. */
export interface TickStep extends Then {
  readonly type: "tick";
  readonly live: readonly LiveGrenade[];
  readonly moved: readonly string[];
}

/** One thing that is still to be done, and what comes after it. */
export type Step =
  | GrenadeStep
  | PassStep
  | TickStep
  | (Then &
      (
        | { readonly type: "due" | "close" }
        | { readonly type: "goOff"; readonly live: LiveGrenade }
        | { readonly type: "cloud"; readonly cloud: LiveCloud }
        | { readonly type: "later"; readonly order: number; readonly early: boolean }
        | { readonly type: "upkeep"; readonly figures: readonly string[]; readonly waited: boolean }
      ));

/**
 * A game between two steps, as a value. Play follows one such value to its end, sampling many, and
 * exact odds follow all that can come of it, merging those that are equal.
 */
export interface Moment {
  readonly world: World;
  readonly step: Step | undefined;
}

/** Whether rounds are to pass for a `wait`, whatever else happens. */
export function isWaiting(first: Step | undefined): boolean {
  for (let step = first; step; step = step.next)
    if (step.type === "pass" && step.until !== undefined) return true;
  return false;
}

/** Whether these steps are those of a round that is ending. */
export function isEnding(first: Step | undefined): boolean {
  for (let step = first; step; step = step.next) if (step.type === "close") return true;
  return false;
}

import type { RulesetTypes } from "@lobber/core";
import type { Card, Carry, Declared, Options, Stats, Wall } from "./schemas.js";
import type { Location } from "./tables.js";

/** One spot, as the grenade sees it. */
export interface Stand {
  readonly yards: number;
  /** The DR of the full walls between, which hide everything. */
  readonly wall: number;
  /** The DR of the low walls that are near enough to count. */
  readonly low: number;
  /** What is left here of a shared concussion roll. Far off, many rolls come to the same. */
  readonly shared: number | undefined;
}

export interface Explosion {
  readonly statLine: string;
  /** Null where the figure is out of range or shielded. */
  readonly stay: Stand | null;
  /** Where a dive would end. Undefined if the figure does not roll for one. */
  readonly dive: Stand | null | undefined;
  readonly airburst: boolean;
  /** Whether this figure lies on the grenade. */
  readonly smothers: boolean;
  /** The body of whoever else does. */
  readonly smotheredBy: Omit<NonNullable<Carry["smothered"]>, "by"> | undefined;
}

export interface Exposure {
  /** The grenade itself, as a thrown object. */
  readonly impact?: { readonly damage: number; readonly location: Location } | undefined;
  readonly explosion?: Explosion | undefined;
  /** The modifier to the HT roll. */
  readonly stun?: number | undefined;
  /** The dice of burning damage. */
  readonly burn?: string | undefined;
  readonly obscured?: boolean | undefined;
}

export interface Gurps extends RulesetTypes {
  options: Options;
  stats: Stats;
  declared: Declared;
  wall: Wall;
  card: Card;
  carry: Carry;
  exposure: Exposure;
  move: { readonly dived: boolean; readonly knockback: number };
}

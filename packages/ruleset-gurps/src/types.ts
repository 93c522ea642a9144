import type { Posture, RulesetTypes } from "@lobber/core";
import type { Options } from "./options.js";
import type { Card, Carry, Declared, Stats, Wall } from "./schemas.js";
import type { Dr, Location } from "./tables.js";
import type { Toughness } from "./wounds.js";

/** One spot, as the grenade sees it. */
export interface Stand {
  readonly yards: number;
  /** The DR of the full walls between, which hide everything. */
  readonly wall: number;
  /** The DR of the low walls that are near enough to count. */
  readonly low: number;
}

/** What is the same for everything that one explosion reaches. */
export interface Explosion {
  readonly statLine: string;
  readonly enclosed: Options["enclosed"];
  readonly airburst: boolean;
  /** The body that lies on the grenade, as cover for everything else. */
  readonly smotheredBy: { readonly armor: Dr; readonly hp: number } | undefined;
}

export interface Exposure {
  /** The grenade itself, as a thrown object. */
  readonly impact?: { readonly damage: number; readonly location: Location } | undefined;
  readonly explosion?: Explosion | undefined;
  /** Undefined where the explosion does not reach the figure. */
  readonly stay?: Stand | undefined;
  /** Where a dive would end: null for out of reach, and undefined if the figure does not roll for one. */
  readonly dive?: Stand | null | undefined;
  /** Whether this figure lies on the grenade. */
  readonly smothers?: boolean | undefined;
  /** The modifier to the HT roll. */
  readonly stun?: number | undefined;
  /** The dice of burning damage. */
  readonly burn?: string | undefined;
  /** Whether the fire that burns it will still be there in the next round. */
  readonly burnsOn?: boolean | undefined;
  /** Whether this is the moment at which it may leave a fire. */
  readonly leaves?: boolean | undefined;
  readonly obscured?: boolean | undefined;
}

/** An explosion as it meets one figure, where that figure has ended up. */
export interface Contact {
  readonly explosion: Explosion;
  readonly stand: Stand;
  /** What is left here of a shared concussion roll. Far off, many rolls come to the same. */
  readonly shared: number | undefined;
  readonly posture: Posture;
  readonly wasStruck: boolean;
  readonly smothers: boolean;
  readonly armor: Dr;
  readonly st: number;
  readonly toughness: Toughness;
  readonly sm: number;
  readonly options: Options;
}

export interface Gurps extends RulesetTypes {
  options: Options;
  stats: Stats;
  declared: Declared;
  wall: Wall;
  card: Card;
  carry: Carry;
  exposure: Exposure;
  shared: number;
  /** A dive and then yards of knockback, or else the yards that it can go to escape a fire. */
  move: { readonly dived: boolean; readonly knockback: number; readonly escapes?: number };
}

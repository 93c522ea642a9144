import type { RulesetTypes } from "@lobber/core";
import type { Carry, Options, Stats } from "./schemas.js";

export interface Card {
  readonly damage: number;
  /** Without one there is nothing to roll against, and so no reaction. */
  readonly attackValue?: number | undefined;
  /** In inches. */
  readonly radius: number;
  readonly condition?: string | undefined;
  readonly cloud?: Gas | undefined;
}

export interface Gas {
  readonly rounds: number;
  readonly damage: number;
  /** Whether either number is still a stand-in. */
  readonly assumed: boolean;
}

export interface Blasted extends Pick<Card, "damage" | "attackValue" | "condition"> {
  /** After a failed Fast Attack. */
  readonly defenceless: boolean;
  readonly leavesCloud: boolean;
}

export interface Unit9 extends RulesetTypes {
  options: Options;
  stats: Stats;
  card: Card;
  carry: Carry;
  /** The blast itself, or the damage of its cloud. */
  exposure: Blasted | { readonly cloud: number };
}

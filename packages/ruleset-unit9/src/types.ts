import type { RulesetTypes } from "@lobber/core";
import type { Carry, Options, Stats } from "./schemas.js";
import type { Card } from "./tables.js";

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

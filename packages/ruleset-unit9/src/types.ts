import type { RulesetTypes } from "@lobber/core";
import type { Carry, Options, Stats } from "./schemas.js";

export interface Card {
  readonly damage: number;
  /** Without one there is nothing to roll against, and so no reaction. */
  readonly attackValue?: number | undefined;
  /** In inches. */
  readonly radius: number;
  readonly condition?: string | undefined;
  /** A part that the scene does not give is assumed. */
  readonly cloud?:
    | { readonly rounds?: number | undefined; readonly damage?: number | undefined }
    | undefined;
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

import type { RulesetTypes } from "@lobber/core";
import type { Declared, Options, Stats } from "./schemas.js";

export type Accuracy = "miss" | "close" | "spot-on";

export interface Card {
  readonly radius: string;
  readonly damage: string;
  readonly condition?: string | undefined;
  /** Whether any part of it is still a stand-in. */
  readonly assumed: boolean;
}

export interface Grit extends RulesetTypes {
  options: Options;
  stats: Stats;
  declared: Declared;
  card: Card;
  /** Null once it has landed. */
  carry: Accuracy | null;
  exposure: Pick<Card, "damage" | "condition">;
}

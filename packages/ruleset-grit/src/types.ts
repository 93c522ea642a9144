import type { RulesetTypes } from "@lobber/core";
import type { Card } from "./grenades.js";
import type { Declared, Options, Stats } from "./schemas.js";

export type Accuracy = "miss" | "close" | "spot-on";

export interface Grit extends RulesetTypes {
  options: Options;
  stats: Stats;
  declared: Declared;
  card: Card;
  /** Null once it has landed. */
  carry: Accuracy | null;
  exposure: Pick<Card, "damage" | "condition">;
}

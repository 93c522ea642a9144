import type { RulesetTypes } from "@lobber/core";
import type { Declared, Options, Stats } from "./schemas.js";
import type { Card } from "./tables.js";

export interface Exposure {
  /** With clutter counted. */
  readonly range: number;
  /** The grenade's and the throw's, together. */
  readonly modifier: number;
}

export interface Aliens extends RulesetTypes {
  options: Options;
  stats: Stats;
  declared: Declared;
  card: Card;
  exposure: Exposure;
  move: "pushed";
}

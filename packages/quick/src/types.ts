import type { Delivery, Scene, SceneFigure, Skill } from "@lobber/core";

/** Stats by name, generic or a ruleset's own: `{ armor: "light", st: 12, elevation: "30 ft" }`. */
export type Stats = Readonly<Record<string, unknown>>;

/** A throw as a player would say it. Only the range is needed. */
export interface QuickThrow {
  /** "15yd", "45 ft", or "8in" and "6sq" for the game's own inches or squares. */
  readonly range: string;
  /** In a row across the throw: on the aim point, then right, left, farther right. By default, one. */
  readonly foes?: number | readonly Foe[] | undefined;
  /** In place of `foes`: a target at each of these distances beyond the aim point. */
  readonly targets?: readonly (string | number)[] | undefined;
  /** The length of a cell. By default the game's square, or else one of the range's unit. */
  readonly cell?: string | undefined;
  readonly grenade?: string | undefined;
  readonly delivery?: Delivery | undefined;
  /** The thrower's own number for throwing, or a generic skill. */
  readonly skill?: number | Skill | undefined;
  /** Who throws, such as a member of a party. */
  readonly by?: Omit<SceneFigure, "at"> | undefined;
  readonly thrower?: Stats | undefined;
  /** For every foe, unless it has its own. */
  readonly target?: Stats | undefined;
  /** What is declared for the throw: `{ aim: 2 }`. */
  readonly with?: Stats | undefined;
  /** Each ruleset's options, by ruleset id. */
  readonly rules?: Scene["rules"];
}

export interface Foe extends Partial<Omit<SceneFigure, "at">> {
  /** From the aim point, on its side of the row. A number is in the range's unit. */
  readonly distance?: string | number | undefined;
  /** A low wall stands between it and the aim point, or on the aim point, toward the thrower. */
  readonly cover?: boolean | undefined;
}

/** Something to tell whoever asked, about how a length was taken. */
export interface GroundNote {
  readonly code: "moved" | "counts-cells";
  readonly text: string;
}

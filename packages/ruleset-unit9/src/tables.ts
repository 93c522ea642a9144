import { CLOUD } from "./assumed.js";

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

/** In inches. */
export const RADIUS = 2;

export const GRENADES: ReadonlyMap<string, Card> = new Map<string, Card>([
  ["frag", { damage: 5, attackValue: 4, radius: RADIUS }],
  ["flashbang", { damage: 0, attackValue: 6, radius: RADIUS, condition: "stunned" }],
  ["gas", { damage: 0, radius: RADIUS, cloud: { ...CLOUD, assumed: true } }],
  ["emp", { damage: 0, radius: RADIUS, condition: "cybergear-disabled" }],
]);

/** The ways that it may fall, in the order of the die's faces, in degrees clockwise from the throw. */
export const DIRECTIONS = [
  { way: "short", falls: "short", degrees: 180 },
  { way: "left", falls: "to the left", degrees: -90 },
  { way: "right", falls: "to the right", degrees: 90 },
  { way: "long", falls: "long", degrees: 0 },
] as const;

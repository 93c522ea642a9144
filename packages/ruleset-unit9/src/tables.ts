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
export const THROW_RANGE = 8;
export const RADIUS = 2;

/** The post leaves gas to the scenario, so this is assumed. */
export const CLOUD = { rounds: 3, damage: 1 };

export const GRENADES: ReadonlyMap<string, Card> = new Map<string, Card>([
  ["frag", { damage: 5, attackValue: 4, radius: RADIUS }],
  ["flashbang", { damage: 0, attackValue: 6, radius: RADIUS, condition: "stunned" }],
  ["gas", { damage: 0, radius: RADIUS, cloud: { ...CLOUD, assumed: true } }],
  ["emp", { damage: 0, radius: RADIUS, condition: "cybergear-disabled" }],
]);

/** The highest d10 for each way that it may fall, in degrees clockwise from the throw. */
export const DIRECTIONS = [
  { upTo: 2, falls: "short", degrees: 180 },
  { upTo: 5, falls: "to the left", degrees: -90 },
  { upTo: 8, falls: "to the right", degrees: 90 },
  { upTo: 10, falls: "long", degrees: 0 },
] as const;

// The rest are assumed.

export const PHYSICAL_BY_SKILL = { untrained: 3, average: 5, trained: 6, expert: 8 };
export const ARMOR_BY_PROFILE = { none: 0, light: 1, heavy: 2 };
export const ARMOR_STOPS = 1;
export const TEST = { die: 10, mode: "roll-over", target: 10, ties: "defender" } as const;
export const CONDITION_ROUNDS = 1;
export const REACTION_SKILLS = {
  dodge: "physical",
  instinctive: "instinct",
  "fast-attack": "physical",
} as const;

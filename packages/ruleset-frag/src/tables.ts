import type { Point } from "@lobber/core";

export const GRENADES = { frag: { centre: 4, beside: 2 } };

/** In squares, counted from the thrower. */
export const TRAVEL_LIMIT = { hand: 10, launcher: 20 };

// The rest are assumed.

export const ACCURACY_BY_SKILL = { untrained: 1, average: 2, trained: 3, expert: 4 };
export const ARMOR_BY_PROFILE = { none: 0, light: 1, heavy: 2 };
export const ARMOR_STOPS = 1;
export const ATTACK = { die: 6, diagonals: false };
export const DAMAGE_ROLL = { die: 6, round: "down" } as const;

/** The step for each face of the die, with the throw heading up the page. */
// biome-ignore format: laid out as the templates are
export const TEMPLATES: Readonly<Record<"d8" | "d6", readonly Point[]>> = {
  d8: [
    [-1, -1], [0, -1], [1, -1],
    [-1,  0],          [1,  0],
    [-1,  1], [0,  1], [1,  1],
  ],
  d6: [
    [-1, -1], [0, -1], [1, -1],
    [-1,  0],          [1,  0],
              [0,  1],
  ],
};

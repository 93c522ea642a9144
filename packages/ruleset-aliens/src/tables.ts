export type Kind = "marine" | "alien";

export type Result = "dead" | "incapacitated" | "wounded" | "stunned" | "no effect";

export interface Card {
  /** Added to every grenade roll. */
  readonly modifier: number;
  readonly alwaysLaunched: boolean;
}

export const D10 = "1d[0..9]";

/** In squares. */
export const HAND_RANGE = 8;

export const GRENADES: Readonly<Record<string, Card>> = {
  frag: { modifier: 0, alwaysLaunched: false },
  sadar: { modifier: -1, alwaysLaunched: true },
};

/** The modifier at each range from 0. Beyond the end of its row, a figure is safe. */
export const BY_RANGE: Readonly<Record<Kind, readonly (number | "dead")[]>> = {
  alien: ["dead", -2, 0],
  marine: ["dead", -2, -1, 0, 0],
};

/** The highest total for each result, worst first. Any higher total has no effect. */
export type ResultTable = readonly (readonly [upTo: number, result: Result])[];

export const RESULTS: Readonly<Record<Kind, ResultTable>> = {
  alien: [
    [2, "dead"],
    [6, "stunned"],
  ],
  marine: [
    [2, "dead"],
    [4, "incapacitated"],
    [6, "wounded"],
  ],
};

export const ACID_MODIFIER = -2;

// The rest are assumed.

export const ACID = { dead: 0, incapacitated: 1, wounded: 3 };
export const SUIT_BY_PROFILE = { none: 0, light: 0, heavy: 1 };
export const STUN_ROUNDS = 1;
export const SECOND_WOUND = "incapacitated";

export const LOCATIONS = [
  "skull",
  "face",
  "neck",
  "torso",
  "groin",
  "arm",
  "hand",
  "leg",
  "foot",
] as const;
export type Location = (typeof LOCATIONS)[number];

export const DAMAGE_TYPES = ["cr", "cut", "burn"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** One number, or one for each type of damage with `all` for the rest. */
export type SplitDr =
  | number
  | {
      all?: number | undefined;
      cr?: number | undefined;
      cut?: number | undefined;
      burn?: number | undefined;
    };
export type Dr = SplitDr | { [L in Location]?: SplitDr | undefined };

/** One row of a table, which holds for anything above the row before and up to `upTo`. */
export interface Row<Value = number> {
  readonly upTo: number;
  readonly value: Value;
}

export function lookUp<Value>(table: readonly Row<Value>[], key: number): Value | undefined {
  for (const { upTo, value } of table) if (key <= upTo + 1e-9) return value;
  return undefined;
}

/** B550: yards up to, and the modifier. Each tenfold step beyond is another −6. */
export const RANGE_MODIFIERS: readonly Row[] = [
  { upTo: 2, value: 0 },
  { upTo: 3, value: -1 },
  { upTo: 5, value: -2 },
  { upTo: 7, value: -3 },
  { upTo: 10, value: -4 },
  { upTo: 15, value: -5 },
  { upTo: 20, value: -6 },
  { upTo: 30, value: -7 },
  { upTo: 50, value: -8 },
  { upTo: 70, value: -9 },
  { upTo: 100, value: -10 },
];

/** B355: weight over Basic Lift up to, and the yards thrown for each point of ST. */
export const DISTANCE_MULTIPLIERS: readonly Row[] = [
  { upTo: 0.05, value: 3.5 },
  { upTo: 0.1, value: 2.5 },
  { upTo: 0.15, value: 2 },
  { upTo: 0.2, value: 1.5 },
  { upTo: 0.25, value: 1.2 },
  { upTo: 0.3, value: 1.1 },
  { upTo: 0.4, value: 1 },
  { upTo: 0.5, value: 0.8 },
  { upTo: 0.75, value: 0.7 },
  { upTo: 1, value: 0.6 },
  { upTo: 1.5, value: 0.4 },
  { upTo: 2, value: 0.3 },
  { upTo: 2.5, value: 0.25 },
  { upTo: 3, value: 0.2 },
  { upTo: 4, value: 0.15 },
  { upTo: 5, value: 0.12 },
  { upTo: 6, value: 0.1 },
  { upTo: 7, value: 0.09 },
  { upTo: 8, value: 0.08 },
];

/** Weight over Basic Lift up to, and the change to thrust for each die. Fractions are dropped. */
export const IMPACT_PER_DIE: readonly Row[] = [
  { upTo: 1 / 8, value: -2 },
  { upTo: 1 / 4, value: -1 },
  { upTo: 1 / 2, value: 0 },
  { upTo: 1, value: 1 },
  { upTo: 2, value: 0 },
  { upTo: 4, value: -0.5 },
  { upTo: 8, value: -1 },
];

export const UNTRAINED_AT_A_SPOT = { dx: 0, "dx+1": 1, "dx+4": 4 } as const;

/** The numbers of one location, which the `body` option can change. */
export interface PartNumbers {
  /** The modifier to a direct throw at it. */
  readonly toHit: number;
  /** The wounding multipliers. */
  readonly cr: number;
  readonly cut: number;
  readonly burn: number;
  /** DR of its own, under any armour. */
  readonly dr: number;
  /** One hit of more than HP divided by this cripples it. 0 if it cannot be crippled. */
  readonly crippledAt: number;
  /** The knockdown modifier for a major wound here. */
  readonly knockdown: number;
}

export interface BodyPart extends PartNumbers {
  readonly location: Location;
  /** A low wall hides the legs of anyone, and the trunk of one who kneels. */
  readonly height: "legs" | "trunk" | "upper";
}

function part(
  location: Location,
  height: BodyPart["height"],
  numbers: Partial<PartNumbers>,
): BodyPart {
  const { toHit = 0, cr = 1, cut = 1.5, burn = 1, dr = 0, crippledAt = 0, knockdown = 0 } = numbers;
  return { location, height, toHit, cr, cut, burn, dr, crippledAt, knockdown };
}

export const BODY: Readonly<Record<Location, BodyPart>> = {
  skull: part("skull", "upper", { toHit: -7, cr: 4, cut: 4, burn: 4, dr: 2, knockdown: -10 }),
  face: part("face", "upper", { toHit: -5, knockdown: -5 }),
  neck: part("neck", "upper", { toHit: -5, cr: 1.5, cut: 2 }),
  torso: part("torso", "trunk", {}),
  groin: part("groin", "legs", { toHit: -3, knockdown: -5 }),
  arm: part("arm", "upper", { toHit: -2, crippledAt: 2 }),
  hand: part("hand", "upper", { toHit: -4, crippledAt: 3 }),
  leg: part("leg", "legs", { toHit: -2, crippledAt: 2 }),
  foot: part("foot", "legs", { toHit: -4, crippledAt: 3 }),
};

/** The places that a fragment can hit. Arms and legs have sides. */
export const PLACES = {
  skull: "skull",
  face: "face",
  neck: "neck",
  torso: "torso",
  groin: "groin",
  "right arm": "arm",
  "left arm": "arm",
  hand: "hand",
  "right leg": "leg",
  "left leg": "leg",
  foot: "foot",
} as const satisfies Record<string, Location>;
export type Place = keyof typeof PLACES;

/** B552, on 3d6. */
export const HIT_LOCATIONS: readonly Row<Place>[] = [
  { upTo: 4, value: "skull" },
  { upTo: 5, value: "face" },
  { upTo: 7, value: "right leg" },
  { upTo: 8, value: "right arm" },
  { upTo: 10, value: "torso" },
  { upTo: 11, value: "groin" },
  { upTo: 12, value: "left arm" },
  { upTo: 14, value: "left leg" },
  { upTo: 15, value: "hand" },
  { upTo: 16, value: "foot" },
  { upTo: 18, value: "neck" },
];

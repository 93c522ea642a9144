import type { Armor, Posture, Skill } from "@lobber/core";
import type { Card, Dr } from "./schemas.js";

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

export const THROWING_BY_SKILL: Readonly<Record<Skill, number | undefined>> = {
  untrained: undefined,
  average: 10,
  trained: 12,
  expert: 15,
};

export const DR_BY_ARMOR: Readonly<Record<Armor, Dr>> = {
  none: 0,
  light: { torso: 4, groin: 4, skull: 4 },
  heavy: 8,
};

/** A foot of sandbags. */
export const LOW_WALL_DR = 36;

/** B550: yards up to, and the modifier. Each tenfold step beyond is another −6. */
export const RANGE_MODIFIERS = [
  [2, 0],
  [3, -1],
  [5, -2],
  [7, -3],
  [10, -4],
  [15, -5],
  [20, -6],
  [30, -7],
  [50, -8],
  [70, -9],
  [100, -10],
] as const;

/** B355: weight over Basic Lift up to, and the yards thrown for each point of ST. */
export const DISTANCE_MULTIPLIERS = [
  [0.05, 3.5],
  [0.1, 2.5],
  [0.15, 2],
  [0.2, 1.5],
  [0.25, 1.2],
  [0.3, 1.1],
  [0.4, 1],
  [0.5, 0.8],
  [0.75, 0.7],
  [1, 0.6],
  [1.5, 0.4],
  [2, 0.3],
  [2.5, 0.25],
  [3, 0.2],
  [4, 0.15],
  [5, 0.12],
  [6, 0.1],
  [7, 0.09],
  [8, 0.08],
] as const;

/** Weight over Basic Lift up to, and the change to thrust for each die. Fractions are dropped. */
export const IMPACT_PER_DIE = [
  [1 / 8, -2],
  [1 / 4, -1],
  [1 / 2, 0],
  [1, 1],
  [2, 0],
  [4, -0.5],
  [8, -1],
] as const;

export const UNTRAINED_AT_A_SPOT = { dx: 0, "dx+1": 1, "dx+4": 4 } as const;

export const LOCATION_PENALTY: Readonly<Record<Location, number>> = {
  skull: -7,
  face: -5,
  neck: -5,
  hand: -4,
  foot: -4,
  groin: -3,
  arm: -2,
  leg: -2,
  torso: 0,
};

export const DODGE_BY_POSTURE: Readonly<Record<Posture, number>> = {
  standing: 0,
  kneeling: -2,
  prone: -3,
};

export const ENCLOSED_MULTIPLIER = { vented: 1.5, sealed: 2 } as const;

export interface BodyPart {
  readonly location: Location;
  /** The wounding multipliers. */
  readonly cr: number;
  readonly cut: number;
  readonly burn: number;
  /** DR of its own, under any armour. */
  readonly bone: number;
  /** One hit of more than HP divided by this cripples it. 0 if it cannot be crippled. */
  readonly crippledAt: number;
  /** The knockdown modifier for a major wound here. */
  readonly majorWound: number;
  /** Whether any injury here calls for a knockdown roll. */
  readonly isHead: boolean;
  /** The postures in which a low wall hides it. */
  readonly hiddenWhen: readonly Posture[];
}

function part(location: Location, traits: Partial<BodyPart>): BodyPart {
  const { cr = 1, cut = 1.5, burn = 1, bone = 0, crippledAt = 0, majorWound = 0 } = traits;
  const { isHead = false, hiddenWhen = ["prone"] } = traits;
  return { location, cr, cut, burn, bone, crippledAt, majorWound, isHead, hiddenWhen };
}

const ALWAYS: readonly Posture[] = ["standing", "kneeling", "prone"];

export const BODY: Readonly<Record<Location, BodyPart>> = {
  skull: part("skull", { cr: 4, cut: 4, burn: 4, bone: 2, majorWound: -10, isHead: true }),
  face: part("face", { majorWound: -5, isHead: true }),
  neck: part("neck", { cr: 1.5, cut: 2 }),
  torso: part("torso", { hiddenWhen: ["kneeling", "prone"] }),
  groin: part("groin", { majorWound: -5, hiddenWhen: ALWAYS }),
  arm: part("arm", { crippledAt: 2 }),
  hand: part("hand", { crippledAt: 3 }),
  leg: part("leg", { crippledAt: 2, hiddenWhen: ALWAYS }),
  foot: part("foot", { crippledAt: 3, hiddenWhen: ALWAYS }),
};

export interface HitLocation {
  readonly upTo: number;
  readonly part: BodyPart;
  readonly name: string;
}

/** B552, on 3d6. */
export const HIT_LOCATIONS: readonly HitLocation[] = [
  { upTo: 4, part: BODY.skull, name: "skull" },
  { upTo: 5, part: BODY.face, name: "face" },
  { upTo: 7, part: BODY.leg, name: "right leg" },
  { upTo: 8, part: BODY.arm, name: "right arm" },
  { upTo: 10, part: BODY.torso, name: "torso" },
  { upTo: 11, part: BODY.groin, name: "groin" },
  { upTo: 12, part: BODY.arm, name: "left arm" },
  { upTo: 14, part: BODY.leg, name: "left leg" },
  { upTo: 15, part: BODY.hand, name: "hand" },
  { upTo: 16, part: BODY.foot, name: "foot" },
  { upTo: 18, part: BODY.neck, name: "neck" },
];

/** B277. */
export const GRENADES: Readonly<Record<string, Card>> = {
  "black-powder": { damage: "3d cr ex [1d]", weight: 1, fuse: "3-5" },
  "concussion-tl6": { damage: "6d cr ex", weight: 1, fuse: 4 },
  "frag-tl6": { damage: "4d cr ex [2d]", weight: 1, fuse: 4 },
  "concussion-tl7": { damage: "5dx2 cr ex", weight: 1, fuse: 4 },
  "frag-tl7": { damage: "8d cr ex [3d]", weight: 1, fuse: 4 },
  plasma: { damage: "6dx4 burn ex", weight: 1, fuse: 2 },
  stun: { stun: { radius: 10, modifier: -5 }, weight: 1, fuse: 2 },
  chemical: { cloud: { radius: 2, seconds: 80 }, weight: 1, fuse: 2 },
  molotov: {
    fire: { radius: 1, seconds: 10, damage: "1d-1", struck: "3d" },
    weight: 1,
    fuse: "impact",
  },
};

export const KINDS: Readonly<Record<string, string>> = {
  frag: "frag-tl6",
  concussion: "concussion-tl6",
  flashbang: "stun",
  smoke: "chemical",
  gas: "chemical",
  incendiary: "molotov",
};

// The values that the READMEs beside the real files give. Map coordinates are the files' own, with
// the corners of cells on whole numbers.
import type { Point } from "@lobber/core";

export interface MapValues {
  /** How many of each kind, with `open` for open doors. */
  readonly kinds: Readonly<Record<string, number>>;
  /** Left, top, right and bottom of all the walls. */
  readonly box?: readonly number[];
  readonly picture?: Point;
  /** In pixels. */
  readonly pad?: Point;
  /** One wall that it must hold. */
  readonly wall?: readonly number[];
  readonly tokens?: { friendly: number; hostile: number; first: { id: string; corner: Point } };
}

export const MAPS: Readonly<Record<string, MapValues>> = {
  "red-tower-base.dd2vtt": { kinds: { wall: 90, door: 4 }, picture: [10, 12] },
  "headmasters-quarters.dd2vtt": {
    kinds: { wall: 14, door: 6 },
    box: [0, 1, 10, 10],
    picture: [10, 10],
    wall: [9.233454, 2.233454, 9.766546, 2.766546],
  },
  "oganm-test.dd2vtt": {
    // Seventeen of its segments are under 0.02 cell long, so their ends are joined.
    kinds: { wall: 197 + 50 - 17, door: 3 },
    box: [0.0781, 2.8398, 19, 19],
    picture: [20, 20],
  },
  "mansion-floor-1.foundry-v07.json": {
    kinds: { wall: 144, window: 45, low: 8, door: 27, open: 9 },
    box: [2.24, 4.12, 73.8667, 45.8667],
    pad: [1575, 900],
    wall: [24.12, 14, 24.12, 18.12],
    tokens: { friendly: 18, hostile: 11, first: { id: "dining-hall", corner: [63, 14] } },
  },
  "orb-tavern-4.foundry-v12.json": {
    kinds: { wall: 26, window: 1, door: 8 },
    box: [0, 3, 30, 24.76],
  },
  "orb-caves-4.foundry-v12.json": {
    kinds: { wall: 50, window: 12, low: 108 },
    box: [2, 0.76, 40, 40],
  },
};

type Dr = number | { all: number; cr: number };

export type CharacterValues = readonly [
  id: string,
  st: number,
  dx: number,
  ht: number,
  hp: number,
  dodge: number,
  throwing: number | undefined,
  torso: Dr,
  /** Without the skull's own 2. */
  skull: Dr,
];

const IOTHA: CharacterValues = ["iotha", 9, 13, 11, 9, 9, 13, 0, 0];
const MAIL: Dr = { all: 4, cr: 2 };

export const CHARACTERS: Readonly<Record<string, CharacterValues>> = {
  "orc-shaman.gcs": ["orc-shaman", 11, 11, 11, 13, 8, 12, 2, 1],
  "basic-warrior.gcs": ["donn-estevane", 13, 13, 12, 13, 10, undefined, MAIL, MAIL],
  "fiona-abbot.gcs": ["fiona-abbot", 8, 13, 11, 8, 9, 12, 0, 0],
  "iotha-v5.gcs": IOTHA,
  "iotha-v4.gcs": IOTHA,
  "iotha-v2.gcs": IOTHA,
};

/**
 * The Basic Set's are its eight hand grenades and the Molotov, and three launchers of which one has
 * two loads. High-Tech's launchers include its four rifle grenades.
 */
export const LIBRARIES: Readonly<Record<string, { thrown: number; fired: number }>> = {
  "high-tech-equipment.eqp": { thrown: 17, fired: 13 },
  "basic-set-equipment.eqp": { thrown: 9, fired: 4 },
  "basic-set-equipment-v2.eqp": { thrown: 9, fired: 4 },
};

/** Some of High-Tech's cards, as its library gives them. */
export const CARDS: Readonly<Record<string, object>> = {
  m67: { title: "M67", damage: "9d cr ex [2d]", weight: 0.9, fuse: "4-5" },
  "m34-wp": {
    title: "M34 WP",
    damage: "2d burn ex [1d(0.2)]",
    weight: 1.5,
    fuse: "4-5",
    note: "Its linked damage is not modelled.",
  },
  "colt-m79-40x46mmsr": {
    title: "Colt M79, 40x46mmSR",
    damage: "4d-1 cr ex [2d]",
    launcher: { acc: 1, min: 30, max: 440 },
  },
};

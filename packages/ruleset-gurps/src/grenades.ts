import type { Assume, Delivery } from "@lobber/core";
import type { Options } from "./options.js";
import type { Card } from "./schemas.js";

/** B277, and B281 for the launcher. */
const GRENADES: Readonly<Record<string, Card>> = {
  "black-powder": { damage: "3d cr ex [1d]", weight: 1, fuse: "3-5" },
  "concussion-tl6": { damage: "6d cr ex", weight: 1, fuse: 4 },
  "frag-tl6": { damage: "4d cr ex [2d]", weight: 1, fuse: 4 },
  "concussion-tl7": { damage: "5dx2 cr ex", weight: 1, fuse: 4 },
  "frag-tl7": { damage: "8d cr ex [3d]", weight: 1, fuse: 4 },
  plasma: { damage: "6dx4 burn ex", weight: 1, fuse: 2 },
  stun: { stun: { radius: 10, modifier: -5 }, weight: 1, fuse: 2 },
  chemical: { cloud: { radius: 2, seconds: 80 }, weight: 1, fuse: 2 },
  "40mm": { damage: "4d(10) cr ex [2d]", launcher: { acc: 2, min: 10, max: 440 } },
  molotov: {
    fire: { radius: 1, seconds: 10, damage: "1d-1", struck: "3d" },
    weight: 1,
    fuse: "impact",
  },
};

const KINDS: Readonly<Record<string, string>> = {
  frag: "frag-tl6",
  concussion: "concussion-tl6",
  flashbang: "stun",
  smoke: "chemical",
  gas: "chemical",
  incendiary: "molotov",
};

export const weightOf = (card: Card): number => card.weight ?? 1;
export const fuseOf = (card: Card): number | string =>
  card.launcher ? "impact" : (card.fuse ?? 4);

/** An entry of the catalogue changes the grenade that has its id or kind, or else adds one. */
export function grenades(
  { catalogue }: Options,
  delivery?: Delivery,
): Record<string, Card | string> {
  const all = new Map<string, Card | string>([
    ...Object.entries(KINDS),
    ...Object.entries(GRENADES),
  ]);
  for (const [id, changes] of Object.entries(catalogue)) {
    const entry = all.get(id);
    const listed = typeof entry === "string" ? GRENADES[entry] : entry;
    const launcher = changes.launcher && { launcher: { ...listed?.launcher, ...changes.launcher } };
    all.set(id, { ...listed, ...changes, ...launcher });
  }
  if (delivery === "launcher" && !catalogue.frag?.launcher) all.set("frag", "40mm");
  return Object.fromEntries(all);
}

/** Marks the result if the cloud or the fire is one of ours. */
export function assumeLingering({
  card: { cloud, fire },
  assume,
}: {
  card: Card;
  assume: Assume;
}): void {
  if (cloud && cloud === GRENADES.chemical?.cloud) assume("cloud");
  if (fire && fire === GRENADES.molotov?.fire) assume("fire");
}

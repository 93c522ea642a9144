import type { Assume, Delivery } from "@lobber/core";
import type { Options } from "./options.js";
import type { Card } from "./schemas.js";
import { GRENADES, KINDS } from "./tables.js";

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

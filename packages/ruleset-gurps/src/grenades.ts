import type { Card, Options } from "./schemas.js";
import { GRENADES, KINDS } from "./tables.js";

export const weightOf = (card: Card): number => card.weight ?? 1;
export const fuseOf = (card: Card): number | string => card.fuse ?? 4;

/** An entry of the catalogue changes the grenade that has its id or kind, or else adds one. */
export function grenades({ catalogue }: Options): Record<string, Card | string> {
  const all = new Map<string, Card | string>([
    ...Object.entries(KINDS),
    ...Object.entries(GRENADES),
  ]);
  for (const [id, changes] of Object.entries(catalogue)) {
    const listed = all.get(id);
    all.set(id, { ...(typeof listed === "string" ? GRENADES[listed] : listed), ...changes });
  }
  return Object.fromEntries(all);
}

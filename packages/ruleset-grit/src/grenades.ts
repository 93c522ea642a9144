import type { Options } from "./schemas.js";
import type { Card } from "./tables.js";
import { GRENADES, grenadeId, KINDS } from "./tables.js";

/** An entry of the catalogue changes the grenade that has its id or kind, or else adds one. */
export function grenades({ catalogue }: Options): Record<string, Card | string> {
  const cards = new Map<string, Card>();
  for (const [id, card] of GRENADES) cards.set(id, { ...card, assumed: true });
  for (const [name, entry] of Object.entries(catalogue)) {
    const id = grenadeId(name);
    const standIn = GRENADES.get(id);
    // The schema has seen to it that a new grenade gives its radius and damage.
    const { radius, damage, condition } = { ...standIn, ...entry } as Card;
    cards.set(id, {
      radius,
      damage,
      condition: condition?.toLowerCase() === "none" ? undefined : condition,
      assumed: Object.keys(standIn ?? {}).some((key) => !(key in entry)),
    });
  }
  return Object.fromEntries<Card | string>([...cards, ...KINDS]);
}

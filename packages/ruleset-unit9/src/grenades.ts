import { CLOUD } from "./assumed.js";
import type { Options } from "./schemas.js";
import type { Card, Gas } from "./tables.js";
import { GRENADES, RADIUS } from "./tables.js";

const BLANK: Card = { damage: 0, radius: RADIUS };

/** An entry of the catalogue changes the card that has its id, or else adds one. */
export function grenades({ catalogue }: Options): Record<string, Card> {
  const cards = new Map(GRENADES);
  for (const [name, entry] of Object.entries(catalogue)) {
    const id = GRENADES.has(name.toLowerCase()) ? name.toLowerCase() : name;
    const old = cards.get(id) ?? BLANK;
    const { attackValue = old.attackValue, condition = old.condition } = entry;
    cards.set(id, {
      damage: entry.damage ?? old.damage,
      attackValue: attackValue === "none" ? undefined : attackValue,
      radius: entry.radius ?? old.radius,
      condition: condition?.toLowerCase() === "none" ? undefined : condition,
      cloud: entry.cloud ? gasFrom(entry.cloud.rounds, entry.cloud.damage) : old.cloud,
    });
  }
  return Object.fromEntries(cards);
}

function gasFrom(rounds: number | undefined, damage: number | undefined): Gas {
  return {
    rounds: rounds ?? CLOUD.rounds,
    damage: damage ?? CLOUD.damage,
    assumed: rounds === undefined || damage === undefined,
  };
}

import { LobberError } from "@lobber/core";
import { type Fields, own } from "@lobber/core/json";
import { blaming, castOf, chooseGrenade, type Game } from "@lobber/core/runner";
import { enemiesOf } from "./cast.js";
import type { ComparisonEntry } from "./types.js";

/** The grenade that a game makes of the scene's first, unless it has no such grenade. */
export function grenadeThrown(game: Game): Pick<ComparisonEntry, "thrown" | "damage"> {
  const { rules, world, actions } = game;
  const order = actions.find((action) => action.type === "throw");
  try {
    const grenade = order
      ? { ...order, ...chooseGrenade(rules, order.grenade, order.declared, order.delivery) }
      : (world.live[0] ?? world.clouds[0])?.grenade;
    if (grenade === undefined) return {};
    const damage = blaming(rules.ruleset, "damageOf", () =>
      rules.ruleset.damageOf?.(grenade.card, grenade.declared, rules.options),
    );
    return { thrown: grenade.name, ...(damage !== undefined && { damage: String(damage) }) };
  } catch (error) {
    if (error instanceof LobberError && error.kind === "refusal") return {};
    throw error;
  }
}

/** The hit points, or the like, that it is thrown at. */
export function hitPointsFaced(game: Game): Pick<ComparisonEntry, "hitPoints"> {
  const { ruleset, options } = game.rules;
  const enemies = new Set(enemiesOf(game.checked).map(({ id }) => id));
  if (ruleset.meta.hitPoints === undefined || enemies.size === 0) return {};
  const { stat, orElse = stat, option, label, guard } = ruleset.meta.hitPoints;
  const usual = option?.split(".").reduce((group, key) => own(group as Fields, key), options);
  const values = castOf(game)
    .filter(({ id }) => enemies.has(id))
    .map(({ stats }) => own(stats as Fields, stat) ?? own(stats as Fields, orElse))
    .map((value) => Number(value ?? usual ?? guard));
  return { hitPoints: { label, values: [...new Set(values)].sort((a, b) => a - b) } };
}

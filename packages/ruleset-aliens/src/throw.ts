import { formatCount, lob, needsSquares, refuse, type ThrowRule } from "@lobber/core";
import { rangeBetween } from "./range.js";
import type { Aliens } from "./types.js";

export const attack: ThrowRule<Aliens> = (context) => {
  const { thrower, target, aim, elevation, board, card, delivery, options, log } = context;
  const { id, stats, state } = thrower;
  if (stats.kind !== "marine") {
    return refuse("not-allowed", `${id} is an Alien, and only a Marine can use a grenade`);
  }
  const lobbed = lob(context, "refused");
  if ("refused" in lobbed) return lobbed;
  const range = rangeBetween(thrower, { at: aim, elevation });
  const byHand = delivery === "hand" && !card.alwaysLaunched;
  if (byHand && range > options.handRange) {
    const message = `${target?.id ?? "the aim point"} is ${range} squares from ${id}, and a throw by hand reaches ${options.handRange}; a launcher has no limit`;
    return refuse("out-of-range", message);
  }
  const ammo = state.counters.ammo ?? stats.ammo;
  if (options.trackAmmo && ammo < 1) {
    return refuse("no-ammo", `${id} has no grenades left; a reload gives ${stats.ammo}`);
  }

  log?.note(
    `${formatCount(range, "square")} ${byHand ? `by hand, which reaches ${options.handRange}` : "from a launcher"}. There is no roll to hit.`,
    "Base game",
  );
  const warning = needsSquares(board, "Aliens");
  if (!options.trackAmmo) return { warning };
  log?.note(`Spends a grenade, which leaves ${ammo - 1}.`, "Ammunition");
  return { counters: { ammo: ammo - 1 }, warning };
};

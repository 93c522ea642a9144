import type { Move, Reaction, ReactionContext } from "@lobber/core";
import { armorOf, hitPoints } from "./character.js";
import { rollDive, withinReach } from "./reactions.js";
import type { Carry } from "./schemas.js";
import { parseStatLine } from "./stat-line.js";
import type { Gurps } from "./types.js";

type Context = ReactionContext<Gurps>;

/** As it goes off, someone may smother it. */
export function intercept(context: Context): Reaction<Gurps> {
  const { at, card, declared, log } = context;
  // What only the burning fuse needed is left behind, so that more blasts are alike.
  const { struck, cookedOff } = context.carry ?? {};
  const carry: Carry = { struck, cookedOff };
  if (card.note) log?.warn(card.note);
  if (card.damage === undefined) return { carry };
  if (log) for (const note of parseStatLine(card.damage).notes) log.note(note);

  const moves: Move[] = [];
  for (const figure of declared.airburst ? [] : withinReach(context, "smother")) {
    if (figure.posture === "prone" || figure.flying) continue;
    log?.about(figure.id);
    const lands = rollDive("Smother", figure, context);
    log?.verdict(lands ? "lands on the grenade" : "too slow", "B415");
    carry.tried = [...(carry.tried ?? []), figure.id];
    if (!lands) continue;
    carry.smothered = {
      by: figure.id,
      armor: armorOf(figure, context),
      hp: hitPoints(figure.stats),
    };
    moves.push({ figure: figure.id, to: at, posture: "prone", verb: "dives" });
    break;
  }
  log?.about(undefined);
  return { carry, moves };
}

import type { Move, Reaction, ReactionContext } from "@lobber/core";
import { armorOf, hitPoints } from "./character.js";
import { concussionRadius, divisorAt } from "./concussion.js";
import { toExplosion } from "./expose.js";
import { rollDive, withinReach } from "./reactions.js";
import type { Carry } from "./schemas.js";
import { parseStatLine } from "./stat-line.js";
import type { Gurps } from "./types.js";

type Context = ReactionContext<Gurps>;

/** As it goes off: any smothering, and the one concussion roll if it is shared. */
export function intercept(context: Context): Reaction<Gurps> {
  const { at, card, declared, options, log } = context;
  // What only the burning fuse needed is left behind, so that more blasts are alike.
  const { struck, cookedOff } = context.carry ?? {};
  const carry: Carry = { struck, cookedOff };
  if (card.note) log?.warn(card.note);
  if (card.damage === undefined) return { carry };
  if (log) for (const note of parseStatLine(card.damage).notes) log.note(note);

  const moves: Move[] = [];
  for (const figure of declared.airburst ? [] : withinReach(context, "smother")) {
    if (figure.posture === "prone") continue;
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
  if (options.blastRoll === "shared") carry.sharedRoll = rollShared(card.damage, context);
  return { carry, moves };
}

/** The lowest roll that does the same to everything in range as the real one. Odds then have few to try. */
function rollShared(statLine: string, context: Context): number {
  const { dice, log } = context;
  let divisors: number[] | undefined;
  log?.byThrower();
  return dice.roll("Concussion", parseStatLine(statLine).concussion.dice, (roll) => {
    divisors ??= divisorsInUse(statLine, context);
    return divisors.reduce((most, divisor) => Math.max(most, roll - (roll % divisor)), 0);
  });
}

function divisorsInUse(statLine: string, context: Context): number[] {
  const { board, figures, options } = context;
  if (board.obstacles.some(({ stats }) => stats?.hp !== undefined)) return [1];
  const radius = concussionRadius(parseStatLine(statLine), options);
  const divisors: number[] = [];
  for (const figure of figures) {
    const exposure = toExplosion(figure, statLine, context);
    for (const stand of [exposure?.stay, exposure?.dive])
      if (stand && stand.yards <= radius) divisors.push(divisorAt(stand.yards, options));
  }
  return divisors;
}

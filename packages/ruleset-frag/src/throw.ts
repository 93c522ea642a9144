import {
  formatCount,
  formatPoint,
  type Point,
  type Refusal,
  refuse,
  type ThrowContext,
  type ThrowRule,
} from "@lobber/core";
import { chooseBank } from "./bank.js";
import { countRange } from "./squares.js";
import { ACCURACY_BY_SKILL, ATTACK, TRAVEL_LIMIT } from "./tables.js";
import type { Bank, Frag } from "./types.js";

/** This round's end, and then that of the thrower's next turn. */
const UNPRIMED_FUSE = 2;

/** Three steps, each of which may slide two squares along a wall. */
const LONGEST_BOUNCE = 6;

export const shoot: ThrowRule<Frag> = (context) => {
  const { thrower, from, aim, delivery, declared, options, log } = context;
  const launched = delivery === "launcher";
  const ammo = thrower.state.counters.ammo ?? thrower.stats.ammo;
  if (launched && !declared.primed) {
    return refuse("not-allowed", "a launcher fires only primed grenades; throw this one by hand");
  }
  if (launched && ammo < 1) {
    const capacity = formatCount(thrower.stats.ammo, "round");
    return refuse("no-ammo", `${thrower.id}'s launcher is empty; a reload gives it ${capacity}`);
  }

  const bank = declared.bank && bankShot(declared.bank, context);
  if (bank && "refused" in bank) return bank;
  const range = bank?.range ?? countRange(from, aim, context);
  const travelLeft = options.travelLimit ? TRAVEL_LIMIT[delivery] - range : undefined;
  const fallsShort = travelLeft !== undefined && travelLeft < 0;

  if (launched) log?.note(`Spends a round, which leaves ${ammo - 1}.`, "Launcher");
  if (bank) {
    log?.note(
      `Banks off the wall at ${formatPoint(bank.point)}, so the range is counted through ${formatPoint(bank.square)}.`,
      "Bank shots",
    );
  }
  return {
    carry: { missed: fallsShort || !rollToHit(range, context), travelLeft, bank },
    fuse: declared.primed ? 0 : UNPRIMED_FUSE,
    counters: launched ? { ammo: ammo - 1 } : undefined,
    harmRadius: bank || fallsShort ? undefined : options.bounces * LONGEST_BOUNCE + 1,
  };
};

function bankShot(wanted: "auto" | Point, context: ThrowContext<Frag>): Bank | Refusal {
  const { options, delivery } = context;
  if (options.impact) {
    return refuse("not-allowed", "a grenade that goes off on impact cannot be banked off a wall");
  }
  const bank = chooseBank(wanted, context);
  const limit = TRAVEL_LIMIT[delivery];
  if ("refused" in bank || !options.travelLimit || bank.range <= limit) return bank;
  return refuse(
    "out-of-range",
    `the bank shot is ${bank.range} squares long, and the travel limit is ${limit}`,
  );
}

function rollToHit(range: number, context: ThrowContext<Frag>): boolean {
  const { thrower, delivery, options, dice, log, assume } = context;
  const accuracy =
    thrower.stats.accuracy ??
    options.bySkill[thrower.skill] ??
    assume("skill", ACCURACY_BY_SKILL[thrower.skill]);
  const count = delivery === "hand" ? Math.ceil(accuracy / 2) : accuracy;
  const sides = options.attack.die ?? assume("attack", ATTACK.die);
  const pool = `${count}d${sides}`;

  if (delivery === "hand") {
    log?.note(`By hand, half of accuracy ${accuracy} counts, rounded up: ${pool}.`, "Throwing");
  }
  if (count * sides < range) {
    log?.warn(`It cannot hit: ${pool} makes ${count * sides} at most, and the range is ${range}.`);
  }
  log?.needs({ atLeast: range, from: [{ label: "range", value: range }] }, "Attack");
  return dice.roll("Accuracy", pool, (roll) => {
    log?.verdict(roll >= range ? "hits" : `misses by ${range - roll}`);
    return roll >= range;
  });
}

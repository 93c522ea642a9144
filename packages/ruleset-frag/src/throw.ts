import {
  formatCount,
  formatNumber,
  formatPoint,
  lob,
  needsSquares,
  type Point,
  type Refusal,
  refuse,
  roundUp,
  type ThrowContext,
  type ThrowRule,
} from "@lobber/core";
import { accuracyBySkill, attack } from "./assumed.js";
import { chooseBank } from "./bank.js";
import type { Options } from "./schemas.js";
import { countRange } from "./squares.js";
import type { Bank, Frag } from "./types.js";

const HOW_TO_REFUSE = "To refuse such shots, set the option beyondReach to refuse.";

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
  const lobbed = bank ? undefined : lob(context, "refused");
  if (lobbed && "refused" in lobbed) return lobbed;
  const range = bank?.range ?? countRange(from, aim, context, lobbed?.rise);
  const travelLeft = options.travelLimit ? options.travel[delivery] - range : undefined;
  const fallsShort = travelLeft !== undefined && travelLeft < 0;
  if (options.beyondReach === "refuse") {
    const reason = whyBeyond(poolOf(context), range);
    if (reason) return refuse("out-of-range", `${thrower.id} cannot hit: ${reason}`);
  }

  if (launched) log?.note(`Spends a round, which leaves ${ammo - 1}.`, "Launcher");
  if (bank) {
    log?.note(
      `Banks off the wall at ${formatPoint(bank.point)}, so the range is counted through ${formatPoint(bank.square)}.`,
      "Bank shots",
    );
  }
  const pool = fallsShort ? undefined : poolOf(context);
  const beyond = pool && whyBeyond(pool, range);
  return {
    carry: { missed: !pool || !rollToHit(pool, range, context), travelLeft, bank },
    fuse: declared.primed ? 0 : options.unprimedFuse,
    counters: launched ? { ammo: ammo - 1 } : undefined,
    warning: fallsShort
      ? `It cannot hit: the range is ${range}, and the travel limit is ${options.travel[delivery]}.`
      : beyond
        ? `It cannot hit: ${beyond}. ${HOW_TO_REFUSE}`
        : needsSquares(context.board, "Frag"),
    harmRadius: bank || fallsShort ? undefined : longestBounces(options) + 1,
  };
};

/** Each step may slide two squares along a wall. */
function longestBounces({ bounces, bounceDistance: { die, divisor } }: Options): number {
  return 2 * bounces * Math.ceil(die / divisor);
}

function bankShot(wanted: "auto" | Point, context: ThrowContext<Frag>): Bank | Refusal {
  const { options, delivery } = context;
  if (options.impact) {
    return refuse("not-allowed", "a grenade that goes off on impact cannot be banked off a wall");
  }
  const bank = chooseBank(wanted, context);
  const limit = options.travel[delivery];
  if ("refused" in bank || !options.travelLimit || bank.range <= limit) return bank;
  return refuse(
    "out-of-range",
    `the bank shot is ${bank.range} squares long, and the travel limit is ${limit}`,
  );
}

/** The dice of a shot. */
interface Pool {
  readonly accuracy: number;
  readonly count: number;
  readonly sides: number;
}

function poolOf(context: ThrowContext<Frag>): Pool {
  const { thrower, delivery, options } = context;
  const accuracy = thrower.stats.accuracy ?? accuracyBySkill.of(thrower, context);
  const count = delivery === "hand" ? roundUp(accuracy * options.handShare) : accuracy;
  return { accuracy, count, sides: attack.of("die", context) };
}

function whyBeyond({ count, sides }: Pool, range: number): string | undefined {
  if (count * sides >= range) return undefined;
  return `${count}d${sides} makes ${count * sides} at most, and the range is ${range}`;
}

function rollToHit(pool: Pool, range: number, context: ThrowContext<Frag>): boolean {
  const { delivery, options, dice, log } = context;
  const notation = `${pool.count}d${pool.sides}`;
  if (log && delivery === "hand") {
    const share = options.handShare === 0.5 ? "half" : formatNumber(options.handShare);
    const text = `By hand, ${share} of accuracy ${pool.accuracy} counts, rounded up: ${notation}.`;
    log.note(text, "Throwing");
  }
  log?.needs({ atLeast: range, from: [{ label: "range", value: range }] }, "Attack");
  return dice.roll("Accuracy", notation, (roll) => {
    log?.verdict(roll >= range ? "hits" : `misses by ${range - roll}`);
    return roll >= range;
  });
}

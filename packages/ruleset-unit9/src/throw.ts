import { lob, refuse, type ThrowRule, within } from "@lobber/core";
import { formatInches, inchesBetween, inchesTo } from "./inches.js";
import { standardTest } from "./skill-tests.js";
import type { Unit9 } from "./types.js";

export const throwGrenade: ThrowRule<Unit9> = (context) => {
  const { thrower, target, returned, aim, elevation, log } = context;
  const { range, apCost } = context.options;
  const lobbed = lob(context, "refused");
  if ("refused" in lobbed) return lobbed;
  // A return costs no AP, and the Fast Attack has already kept its aim within range.
  if (returned) {
    return { carry: { caught: returned.carry.caught, failedBy: standardTest(thrower, context) } };
  }

  const { id, stats, state } = thrower;
  const ap = state.counters.ap ?? stats.ap;
  if (ap < apCost) {
    const message = `${id} has ${ap || "no"} AP left of ${stats.ap} a round, and a throw takes ${apCost}; wait for the next round`;
    return refuse("no-ap", message);
  }
  const inches = target
    ? inchesTo(target, thrower, context)
    : inchesBetween(thrower, { at: aim, elevation }, context);
  if (!within(inches, range)) {
    // Rounded up, so that a throw just too long never reads as 8".
    const shown = formatInches(Math.ceil(inches * 100 - 1e-6) / 100);
    const message = `${target?.id ?? "the aim point"} is ${shown} from ${id}, and the longest throw is ${formatInches(range)}`;
    return refuse("out-of-range", message);
  }

  log?.note(
    `The range is ${formatInches(inches)}, of ${formatInches(range)} at most. Spends ${apCost} AP, which leaves ${ap - apCost}.`,
    "Throwing",
  );
  return {
    carry: { caught: [], failedBy: standardTest(thrower, context) },
    counters: { ap: ap - apCost },
  };
};

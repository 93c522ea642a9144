import type { Chance } from "@lobber/core";
import { floored } from "../formula/dice.js";
import type { Run } from "../formula/types.js";
import { FILE_LIMITS } from "../limits.js";
import { type Harm, rolling, type Situation } from "../situation.js";
import type { Action } from "./verbs.js";

type Known = Omit<Situation, keyof Chance | "harm">;

/**
 * A step taken so many times. Each time is a hit of its own: it starts with no damage, so that armour
 * counts against each, and what it deals is then added. It is a fold, so odds merge equal hits.
 */
export function repeated(action: Action, count: Run): Action {
  const again = (before: Harm, known: Known, { dice, log, assume }: Chance): Harm => {
    const { damage, earlier } = before;
    const harm = { ...before, damage: 0, earlier: earlier + damage };
    action({ ...known, rolled: [...known.rolled], harm, dice, log, assume });
    return { ...harm, damage: damage + harm.damage, earlier, stopped: false };
  };
  return (now) => {
    const times = floored(count(rolling(now, "How many times", true)));
    if (times > FILE_LIMITS.repeats)
      throw new Error(`${times} repeats are over the limit of ${FILE_LIMITS.repeats}`);
    const { dice, log: _log, assume: _assume, harm, rolled, ...rest } = now;
    const known = { ...rest, rolled: Array.from(rolled, (one) => one ?? { total: 0 }) };
    Object.assign(harm, dice.fold(again, times, { ...harm }, known));
  };
}

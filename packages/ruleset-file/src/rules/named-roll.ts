import { type Chance, type DiceTerm, parseDice } from "@lobber/core";
import { scoreOf } from "@lobber/core/dice";
import { compileNumber } from "../formula/compile.js";
import type { Reading, Run, Scope, Value } from "../formula/types.js";
import { isRandom, whole } from "../formula/value.js";
import { mistake, type Written } from "../mistake.js";
import type { Rolled, Situation } from "../situation.js";

/** A reading whose bound has been worked out. */
type Look = readonly [kind: Reading["kind"], sign: string, bound: number];

/** A roll that later formulas may read in several ways: `pool`, `highest(pool)`, `count(pool is 1)`. */
export class NamedRoll {
  private readonly readings = new Map<string, Run<Look>>();

  constructor(
    private readonly written: Written<string>,
    /** What is known as it is rolled. */
    private readonly scope: Scope,
  ) {}

  /** Whether any formula looks at its dice one by one. */
  get isReadByDie(): boolean {
    return this.readings.size > 0;
  }

  /** What its name means, once it has been rolled into a slot. */
  valueIn(slot: number): Value {
    const part = (key: string): Value => ({ rest: ({ rolled }) => rolled[slot]?.[key] ?? 0 });
    const read = ({ kind, key, sign = "", bound }: Reading, at: Scope): Value => {
      if (/!|k[hl]/.test(this.written.value))
        mistake(at, `${kind} cannot look at dice that explode, or of which only some are kept`);
      const limit = bound && compileNumber(bound, { ...this.scope, path: at.path });
      if (limit && isRandom(limit)) mistake(at, "the number that a die must show cannot be dice");
      this.readings.set(key, (now) => [kind, sign, limit?.rest(now) ?? 0]);
      return part(key);
    };
    return { ...part("total"), read };
  }

  /** Rolls a formula under the situation's label. */
  roll(now: Situation, value: Value): Rolled {
    if (!this.isReadByDie) return { total: whole(value)(now) };
    const rolled = this.rollDice(now, value.dice?.(now) || "0");
    return { ...rolled, total: rolled.total + value.rest(now) };
  }

  /** A player is asked once, for every die. Odds take one die at a time, and keep only the readings. */
  rollDice(now: Situation, notation: string): Rolled {
    const { dice, label } = now;
    if (now.isAttack) now.log?.byThrower();
    if (!this.isReadByDie) return { total: dice.roll(label, notation) };
    const looks = [...this.readings.values()].map((look) => look(now));
    const { terms } = parseDice(notation);
    if (terms.some(({ keep, explodesOn }) => (keep ?? explodesOn) !== undefined))
      throw new Error(`the dice of ${notation} cannot be looked at one by one`);
    const shown = terms.length > 0 ? dice.handful?.(label, notation).values() : undefined;
    let sums: Sums = [0, ...looks.map(() => null)];
    for (const term of terms) {
      if (shown === undefined) sums = dice.fold(oneMore, term.count, sums, { label, term, looks });
      else
        for (let die = 0; die < term.count; die++)
          sums = withFace(sums, shown.next().value ?? 0, term, looks);
    }
    const others = [...this.readings.keys()].map((key, i) => [key, sums[i + 1] ?? 0]);
    return { total: sums[0] ?? 0, ...Object.fromEntries(others) };
  }
}

/** The total so far, and then each reading, which is null before the first die. */
type Sums = readonly (number | null)[];

function oneMore(
  sums: Sums,
  { label, term, looks }: { label: string; term: DiceTerm; looks: readonly Look[] },
  { dice }: Chance,
): Sums {
  const { faces } = term;
  return withFace(sums, faces[dice.roll(label, `1d${faces.length}`) - 1] ?? 0, term, looks);
}

function withFace(
  [total, ...sums]: Sums,
  face: number,
  term: DiceTerm,
  looks: readonly Look[],
): Sums {
  const read = looks.map(([kind, sign, bound], i) => {
    const before = sums[i] ?? undefined;
    if (kind !== "count") return Math[kind === "highest" ? "max" : "min"](before ?? face, face);
    const comparison = face === bound ? "=" : face < bound ? "<" : ">";
    return (before ?? 0) + Number(sign.includes(comparison));
  });
  return [(total ?? 0) + scoreOf(term, face), ...read];
}

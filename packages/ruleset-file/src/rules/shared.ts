import { compileAmount } from "../formula/compile.js";
import type { Run, Scope, Value } from "../formula/types.js";
import { mistake, type Written } from "../mistake.js";
import type { Step, Steps } from "../schema.js";
import { type Rolled, rolling, type Situation } from "../situation.js";
import { rollLabel } from "../words.js";
import { NamedRoll } from "./named-roll.js";

/** A roll that serves everyone, as one step sees it. */
export interface SharedRoll {
  readonly roll: NamedRoll;
  /** The first such roll that this figure has not yet taken. */
  take(now: Situation): Rolled;
}

interface Kind {
  readonly label: string;
  readonly value: Value;
  readonly roll: NamedRoll;
  /** How many of it are rolled. */
  times: number;
}

const nth = (key: string, count: number): string => (count > 1 ? `${key} #${count}` : key);

/**
 * One grenade's rolls that serve everyone. Steps that are written alike are one roll, in any branch
 * and for walls too, unless one figure takes both.
 */
export class SharedRolls {
  private readonly kinds = new Map<string, Kind>();

  constructor(
    private readonly scope: Scope,
    /** What `grenade.effect` stands for. */
    private readonly effect: Steps | undefined,
  ) {}

  get isEmpty(): boolean {
    return this.kinds.size === 0;
  }

  /** `all` is the whole list that the step is in. `kept` finds a roll that a cloud has kept. */
  add(
    formula: Written<string>,
    label: string,
    all: Steps | undefined,
    kept?: (key: string) => Run,
  ): SharedRoll {
    const key = `${label}: ${formula.value}`;
    const kind = this.kinds.get(key) ?? {
      label,
      value: compileAmount(formula, this.scope),
      roll: new NamedRoll(formula, this.scope),
      times: 0,
    };
    this.kinds.set(key, kind);
    const isAlike = ({ shared, damage, roll, name, as }: Step): boolean =>
      shared === true &&
      (roll ?? damage) === formula.value &&
      rollLabel({ name, as, roll }) === label;
    const times = mostTaken(all, isAlike, this.effect);
    kind.times = Math.max(kind.times, times);
    if (
      kept &&
      mostTaken(all, ({ shared, roll }) => shared === true && roll !== undefined, this.effect)
    )
      mistake(formula, "a cloud can share its damage, but not a roll that has a name or a table");
    const inCloud = Array.from({ length: kept ? times : 0 }, (_, i) => kept?.(nth(key, i + 1)));
    return {
      roll: kind.roll,
      take(now) {
        const count = (now.taken[key] ?? 0) + 1;
        now.taken = { ...now.taken, [key]: count };
        return now.shared?.[nth(key, count)] ?? { total: inCloud[count - 1]?.(now) ?? 0 };
      },
    };
  }

  /** Makes each roll, but for those whose totals are among the facts already. */
  roll(now: Situation, totalsOnly = false): Record<string, Rolled> {
    const rolls: Record<string, Rolled> = {};
    for (const [key, { label, value, roll, times }] of this.kinds)
      for (let count = 1; count <= times && !(totalsOnly && roll.isReadByDie); count++) {
        const total = now.facts[nth(key, count)];
        rolls[nth(key, count)] =
          total === undefined ? roll.roll(rolling(now, label, true), value) : { total };
      }
    return rolls;
  }
}

/** The most steps of some kind that one figure can take, whichever way it goes through these. */
function mostTaken(
  steps: Steps | undefined,
  isOfKind: (step: Step) => boolean,
  effect: Steps | undefined,
): number {
  const most = (...ways: (Steps | undefined)[]): number =>
    Math.max(...ways.map((way) => mostTaken(way, isOfKind, effect)));
  const inStep = (step: string | Step): number => {
    if (typeof step === "string")
      return step === "grenade.effect" ? mostTaken(effect, isOfKind, undefined) : 0;
    const { passed, failed, critical, fumble, table = {} } = step;
    const within = most(step.then, passed, failed, critical, fumble, ...Object.values(table));
    return Math.max(Number(isOfKind(step)) + within, most(step.else));
  };
  return [steps ?? []].flat().reduce((sum, step) => sum + inStep(step), 0);
}

import type { Chance, Outcome, Subject } from "@lobber/core";
import type { Fields } from "@lobber/core/json";

export type Numbers = Record<string, number>;

/** A roll's total, and each other way in which the file reads its dice, by that reading's key. */
export type Rolled = { readonly total: number } & Readonly<Numbers>;

/** What the steps have done to one figure so far. */
export interface Harm {
  /** The blow in hand. */
  damage: number;
  /** All that the figure had taken before it. */
  earlier: number;
  stopped: boolean;
  outcome?: Outcome | undefined;
  prone?: boolean;
  pushed?: number;
  gains?: { name: string; rounds?: number; details?: string[] }[];
  ends?: string[];
  counters?: Numbers;
  /** In a condition's own steps: whether they have ended it, and how many rounds they ran before. */
  ended?: boolean;
  tries?: number;
}

/** What formulas are worked out against. Each stage fills in what it knows. */
export interface Situation extends Chance {
  readonly options: Fields;
  declared: Fields;
  /** The thrower in the throw; in a blast, whoever is caught. */
  self: Subject | undefined;
  target: Subject | undefined;
  /** What is known of the throw, by name. */
  facts: Numbers;
  /** What the blast handed on for this figure, by slot. */
  seen: readonly number[];
  /** What steps have rolled, by slot. */
  readonly rolled: Rolled[];
  /** The rolls that serve everyone, and how many of each kind this figure has taken. */
  shared: Readonly<Record<string, Rolled>> | undefined;
  taken: Numbers;
  harm: Harm;
  /** The type of the damage in hand. */
  type: string | undefined;
  /** The label of the next roll, and whether it is the attack's own. */
  label: string;
  isAttack: boolean;
}

const NOTHING: Numbers = Object.freeze({});
const NONE: readonly number[] = [];

/** `context` may be that of a stage with no dice, whose formulas were checked to roll none. */
export function situationIn(
  context: Omit<Chance, "dice"> & {
    readonly options: unknown;
    readonly dice?: Chance["dice"];
    readonly declared?: unknown;
  },
  self?: Subject,
): Situation {
  return {
    dice: context.dice as Chance["dice"],
    log: context.log,
    assume: context.assume,
    options: context.options as Fields,
    declared: (context.declared ?? NOTHING) as Fields,
    self,
    target: undefined,
    facts: NOTHING,
    seen: NONE,
    rolled: [],
    shared: undefined,
    taken: NOTHING,
    harm: { damage: 0, earlier: self?.state.damage ?? 0, stopped: false },
    type: undefined,
    label: "Roll",
    isAttack: false,
  };
}

/** Labels the rolls that follow. */
export function rolling(now: Situation, label: string, isAttack = false): Situation {
  now.label = label;
  now.isAttack = isAttack;
  return now;
}

/** Reads values without marking a result as leaning on them. */
export const unmarked = ((_id: string, value?: unknown) => value) as Chance["assume"];

import { type Effect, OUTCOMES, type Outcome } from "@lobber/core";
import { rankAfter, reportedOutcome, type WorldFigure } from "@lobber/core/runner";
import { sum } from "./distribution.js";

const HARM: Readonly<Record<Outcome, number>> = {
  unharmed: 0,
  hindered: 0.25,
  wounded: 0.5,
  down: 1,
  dead: 1,
};

export function harmOf({ state }: WorldFigure): number {
  return HARM[reportedOutcome(state)];
}

const DOWN = OUTCOMES.indexOf("down");
const NO_EFFECT: Effect = {};

/** How one figure ends up, summed over paths or trials. */
export class Ledger {
  /** In the order of OUTCOMES. */
  readonly outcomes = OUTCOMES.map(() => 0);
  readonly damage = new Map<number, number>();
  readonly conditions = new Map<string, number>();
  prone = 0;

  static of(figure: WorldFigure): Ledger {
    const ledger = new Ledger();
    ledger.add(figure, undefined, 1);
    return ledger;
  }

  get total(): number {
    return sum(this.outcomes);
  }

  get out(): number {
    return (this.outcomes[DOWN] as number) + (this.outcomes[DOWN + 1] as number);
  }

  /** Exactly 0 for a figure that is sure to be out, which `1 - out` need not be. */
  get standing(): number {
    return (
      (this.outcomes[0] as number) + (this.outcomes[1] as number) + (this.outcomes[2] as number)
    );
  }

  get harm(): number {
    const { outcomes } = this;
    return (
      (outcomes[1] as number) * HARM.hindered + (outcomes[2] as number) * HARM.wounded + this.out
    );
  }

  /** Enters a figure with one last effect on it, without building the state that they make. */
  add({ state, posture, flying }: WorldFigure, effect: Effect = NO_EFFECT, weight = 1): void {
    if (((flying ? undefined : effect.posture) ?? posture) === "prone") this.prone += weight;
    const rank = rankAfter(reportedOutcome(state), effect);
    this.outcomes[rank] = (this.outcomes[rank] as number) + weight;
    count(this.damage, state.damage + (effect.damage ?? 0), weight);
    for (const name of state.had) count(this.conditions, name, weight);
    effect.conditions?.forEach(({ name }, i, all) => {
      const isNew = !state.had.includes(name) && all.findIndex((one) => one.name === name) === i;
      if (isNew) count(this.conditions, name, weight);
    });
  }

  mix(other: Ledger, share: number): void {
    this.prone += other.prone * share;
    other.outcomes.forEach((weight, i) => {
      this.outcomes[i] = (this.outcomes[i] as number) + weight * share;
    });
    for (const [damage, weight] of other.damage) count(this.damage, damage, weight * share);
    for (const [name, weight] of other.conditions) count(this.conditions, name, weight * share);
  }
}

function count<K>(weights: Map<K, number>, key: K, weight: number): void {
  weights.set(key, (weights.get(key) ?? 0) + weight);
}

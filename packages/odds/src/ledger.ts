import { type Effect, OUTCOMES, type Outcome } from "@lobber/core";
import { rankAfter, reportedOutcome, type WorldFigure } from "@lobber/core/runner";
import { Counts } from "./counts.js";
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
  readonly outcomes = new Float64Array(OUTCOMES.length);
  readonly damage = new Counts<number>();
  readonly conditions = new Counts<string>();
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
    this.damage.add(state.damage + (effect.damage ?? 0), weight);
    const { had } = state;
    for (let i = 0; i < had.length; i++) this.conditions.add(had[i] as string, weight);
    const { conditions } = effect;
    for (let i = 0; conditions !== undefined && i < conditions.length; i++) {
      const { name } = conditions[i] as { name: string };
      let isNew = had.length === 0 || !had.includes(name);
      for (let j = 0; j < i; j++) isNew &&= conditions[j]?.name !== name;
      if (isNew) this.conditions.add(name, weight);
    }
  }

  mix(other: Ledger, share: number): void {
    this.prone += other.prone * share;
    other.outcomes.forEach((weight, i) => {
      this.outcomes[i] = (this.outcomes[i] as number) + weight * share;
    });
    for (const [damage, weight] of other.damage.entries()) this.damage.add(damage, weight * share);
    for (const [name, weight] of other.conditions.entries())
      this.conditions.add(name, weight * share);
  }
}

import type { Cloud } from "@lobber/core";
import {
  applyEffect,
  contextFor,
  effectOf,
  endRound,
  exposureOf,
  type Fighter,
  type Grenade,
  isPending,
  nextDue,
  POSTURES,
  type Run,
  skipTo,
  subjectOf,
  type World,
} from "@lobber/core/internal";
import { NotExact } from "./budget.js";
import type { Remembered } from "./cache.js";
import { type Distribution, forEach, Merger } from "./distribution.js";
import type { Enumerator } from "./enumerator.js";
import { Ledger } from "./ledger.js";
import { ValueMap } from "./value-map.js";

/** A grenade at the moment that it goes off. */
export interface Burst {
  readonly world: World;
  readonly grenade: Grenade;
  readonly cloud: Cloud | undefined;
  readonly roundIsEnding: boolean;
}

/** What the blast alone does to a figure. */
interface Blow {
  readonly ledger: Ledger;
  readonly mayMove: boolean;
  readonly mayLast: boolean;
}

/** What is known of all figures with the same stats and state. */
interface Kind {
  readonly untouched: Ledger;
  readonly blows: ValueMap<Remembered<Blow>>;
  readonly endings: ValueMap<Remembered<Ledger>>;
}

const sizeOf = (ledger: Ledger): number => ledger.damage.size;

/** Rounds and whole figures are dearer to step through than a roll is. */
const ROUND_STEPS = 10;

/** The odds of one figure at a time, worked out once for each distinct stats, state and exposure. */
export class Fates {
  private readonly kinds = new WeakMap<Fighter, Kind>();

  constructor(private readonly enumerator: Enumerator) {}

  /** How a figure ends up, if no other figure's fate bears on it. */
  ledgerOf(figure: Fighter, exposure: unknown, burst: Burst): Ledger {
    const kind = this.kindOf(figure);
    const blow = exposure === undefined ? undefined : this.blowOf(figure, exposure, burst);
    const inCloud = burst.cloud && this.cloudExposures(figure, burst);
    if (!inCloud && !blow?.mayLast) return blow?.ledger ?? kind.untouched;
    const key = [exposure, inCloud, burst.cloud?.rounds, burst.roundIsEnding, burst.world.round];
    return this.enumerator.recall(
      kind.endings,
      key,
      () => this.throughTime(this.afterBlast(figure, exposure, burst), burst),
      sizeOf,
    );
  }

  /** The states that the blast can leave a figure in. */
  afterBlast(figure: Fighter, exposure: unknown, burst: Burst): Distribution<Fighter> {
    if (exposure === undefined) return { values: [figure], weights: [1] };
    this.blowOf(figure, exposure, burst);
    const states = new Merger<Fighter>();
    this.enumerator.each(
      (run) => effectOf(run, subjectOf(figure), exposure),
      (effect, weight) =>
        addState(
          states,
          applyEffect(figure, effect ?? {}, burst.world.round, burst.grenade.order),
          weight,
        ),
    );
    return states;
  }

  /** Lets the cloud and any later effects run their course, with the real runner on one figure. */
  throughTime(
    states: Distribution<Fighter>,
    { world, grenade, cloud, roundIsEnding }: Burst,
  ): Ledger {
    const { enumerator } = this;
    const { rules } = enumerator;
    const ledger = new Ledger();
    const clouds = cloud ? [{ grenade, cloud }] : [];
    const stayingPut = {
      ...rules,
      ruleset: { ...rules.ruleset, blast: { ...rules.ruleset.blast, move: cloud && cannotFollow } },
    };
    let worlds = new Merger<World>();
    const add = (alone: World, weight: number): void => {
      const { posture, state } = alone.figures[0] as Fighter;
      if (isPending(alone) && state.outcome !== "dead")
        worlds.add(alone, weight, [alone.round, posture, state]);
      else ledger.add(state, undefined, weight);
    };
    forEach(states, (figure, weight) =>
      add(
        skipTo(
          rules,
          { ...world, figures: [figure], clouds },
          world.round + (roundIsEnding ? 1 : 0),
        ),
        weight,
      ),
    );
    while (worlds.values.length > 0) {
      const before = worlds;
      worlds = new Merger();
      forEach(before, (alone, reached) => {
        const next = (run: Run): World =>
          endRound({ ...run, rules: stayingPut }, skipTo(rules, alone, nextDue(alone)));
        enumerator.each(next, (after, weight) => {
          enumerator.budget.spend(ROUND_STEPS);
          add(after, reached * weight);
        });
      });
    }
    return ledger;
  }

  private blowOf(figure: Fighter, exposure: unknown, burst: Burst): Blow {
    const { enumerator } = this;
    const work = (): Blow => {
      const blow = { ledger: new Ledger(), mayMove: false, mayLast: false };
      const subject = subjectOf(figure);
      enumerator.each(
        (run) => effectOf(run, subject, exposure),
        (effect, weight) => {
          blow.ledger.add(figure.state, effect, weight);
          blow.mayMove ||= effect?.move !== undefined;
          blow.mayLast ||= effect?.later !== undefined && effect.later.length > 0;
        },
      );
      return blow;
    };
    const blow = enumerator.recall(this.kindOf(figure).blows, exposure, work, ({ ledger }) =>
      sizeOf(ledger),
    );
    if (blow.mayMove && burst.cloud && enumerator.rules.ruleset.blast.move) cannotFollow();
    return blow;
  }

  /** The cloud's exposure for each posture that the figure might come to have, unless it never reaches it. */
  private cloudExposures(figure: Fighter, { world, grenade }: Burst): unknown[] | undefined {
    const { still } = this.enumerator;
    const context = contextFor(still, world, grenade, [], true);
    const exposures = POSTURES.map((posture) => exposureOf(still, { ...figure, posture }, context));
    return exposures.some((exposure) => exposure !== undefined) ? exposures : undefined;
  }

  private kindOf(figure: Fighter): Kind {
    let kind = this.kinds.get(figure);
    if (kind === undefined) {
      const { rules, cache } = this.enumerator;
      const make = (): Kind => ({
        untouched: Ledger.of(figure.state),
        blows: new ValueMap(),
        endings: new ValueMap(),
      });
      kind = cache.tableOf<Kind>(rules.ruleset).obtain([subjectOf(figure), rules.options], make);
      this.kinds.set(figure, kind);
    }
    return kind;
  }
}

/** Odds skip moves, which is wrong only when a figure may be moved into or out of a cloud. */
function cannotFollow(): never {
  throw new NotExact();
}

function addState(states: Merger<Fighter>, figure: Fighter, weight: number): void {
  states.add(figure, weight, [figure.posture, figure.state]);
}

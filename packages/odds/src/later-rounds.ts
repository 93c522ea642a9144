import type { Effect } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import {
  advance,
  type Blast,
  type Moment,
  type Run,
  type Step,
  upkeepOf,
  type WorldFigure,
} from "@lobber/core/runner";
import { NEGLIGIBLE, NotExact } from "./budget.js";
import { type Distribution, forEach, Merger, sum } from "./distribution.js";
import type { Enumerator } from "./enumerator.js";
import { Ledger } from "./ledger.js";

/** How one figure ends up. */
export interface Ending {
  readonly ledger: Ledger;
  /** Whether it may be moved on the way. */
  readonly moves: boolean;
  /** Whether later effects of its own may keep the rounds passing. */
  readonly lasts: boolean;
  /**
   * Whether upkeep would do more to it, if another figure's later effects kept the rounds passing.
   */
  readonly isRestless: boolean;
}

/** Rounds and whole figures are dearer to step through than a roll is. */
const ROUND_STEPS = 40;

/** Effects that have come round this often may never end, and the unlikely ones may be dropped. */
const LONG_SPELL = 16;

/**
 * Lets a cloud, later effects and upkeep run their course, by the runner's own steps, in a world that
 * holds one figure. `states` are those that the blast can leave it in, and `next` follows the blast.
 */
export function endingOf(
  enumerator: Enumerator,
  states: Distribution<WorldFigure>,
  { world: after, grenade }: Blast,
  next: Step | undefined,
): Ending {
  const ending = { ledger: new Ledger(), moves: false, lasts: false, isRestless: false };
  let moments = new Merger<Moment>();
  const add = (moment: Moment, weight: number): void => {
    const figure = moment.world.figures[0] as WorldFigure;
    const { at, state } = figure;
    ending.lasts ||= state.later.length > 0;
    if (moment.step && state.outcome !== "dead") moments.add(moment, weight, [at, state]);
    else {
      ending.ledger.add(figure, undefined, weight);
      ending.isRestless ||= isRestless(enumerator, figure);
    }
  };
  const onMove = (): void => {
    // Figures that get in each other's way cannot be moved one at a time.
    if (enumerator.rules.ruleset.blast.move) throw new NotExact();
    ending.moves = true;
  };
  forEach(states, (figure, weight) =>
    add({ world: { ...after, figures: [figure], spent: [grenade] }, step: next }, weight),
  );

  for (let rounds = 0; moments.values.length > 0; rounds++) {
    const before = moments;
    if (rounds > LIMITS.rounds) throw new NotExact();
    if (rounds > LONG_SPELL && sum(before.weights) < NEGLIGIBLE) {
      enumerator.budget.cut();
      break;
    }
    moments = new Merger();
    forEach(before, (moment, reached) => {
      const visit = (later: Moment, weight: number): void => {
        enumerator.budget.spend(ROUND_STEPS);
        add(later, reached * weight);
      };
      enumerator.each((run) => toNextRound(run, moment), visit, onMove);
    });
  }
  return ending;
}

function isRestless(enumerator: Enumerator, figure: WorldFigure): boolean {
  const { conditions, outcome } = figure.state;
  if (!enumerator.rules.ruleset.upkeep || conditions.length === 0 || outcome === "dead")
    return false;
  return enumerator
    .merged((run) => changesOdds(upkeepOf(run, figure, false)))
    .values.includes(true);
}

/**
 * Whether an effect shows in the odds. Ending a condition does not, since odds count any that a
 * figure ever had.
 */
function changesOdds({ ends: _, ...rest }: Effect = {}): boolean {
  return Object.values(rest).some((part) => (Array.isArray(part) ? part.length > 0 : part));
}

function toNextRound(run: Run, start: Moment): Moment {
  let moment = start;
  do moment = advance(run, moment.world, moment.step as Step);
  while (moment.step && moment.step.type !== "pass");
  return moment;
}

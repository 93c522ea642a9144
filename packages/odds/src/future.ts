import type { BlastRule, Effect } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import { sameValue } from "@lobber/core/json";
import {
  advance,
  Interruption,
  type Moment,
  type Rules,
  type Run,
  type Step,
  upkeepOf,
  type World,
  type WorldFigure,
} from "@lobber/core/runner";
import { NEGLIGIBLE, NotExact } from "./budget.js";
import { type Distribution, forEach, Merger, sum } from "./distribution.js";
import type { Enumerator } from "./enumerator.js";
import { Ledger } from "./ledger.js";

/** How one figure ends up. */
export interface Fate {
  readonly ledger: Ledger;
  /** Whether later effects of its own may keep the rounds passing. */
  readonly lasts: boolean;
  /** Whether upkeep would do more to it, should somebody else keep them passing. */
  readonly isRestless: boolean;
}

/** The world that a blast leaves, but for its figures, and the steps that follow. */
interface Sequel {
  readonly after: World;
  readonly next: Step | undefined;
}

/** Rounds and whole figures are dearer to step through than a roll is. */
const ROUND_STEPS = 40;

/** Effects that have come round this often may never end, and the unlikely ones may be dropped. */
const LONG_SPELL = 16;

/** A move that a figure asks for, and its posture as it does. */
export type Walk = Pick<Effect, "move" | "posture">;

class Unforeseen extends Interruption {
  constructor(readonly walk: Walk) {
    super("fault", "moved", "the figure has moved");
  }
}

/** Lets a cloud, later effects and upkeep run their course, with the runner's own steps on a world of one figure. */
export class Future {
  /** With no cloud, no odds depend on where a figure is. */
  private readonly unmoving: Rules;

  constructor(private readonly enumerator: Enumerator) {
    this.unmoving = withMoves(enumerator.rules, { move: undefined, moveEach: undefined });
  }

  of(states: Distribution<WorldFigure>, sequel: Sequel): Fate {
    const { rules } = this.enumerator;
    if (sequel.after.clouds.length === 0) return this.follow(states, sequel, this.unmoving);
    // Figures that get in each other's way cannot be moved one at a time.
    const alone = rules.ruleset.blast.move ? withMoves(rules, { move: notExact }) : rules;
    return this.follow(states, sequel, alone);
  }

  /** The same, if the figure makes only these moves under a cloud. Otherwise, the first other that it asks for. */
  within(walks: readonly Walk[], states: Distribution<WorldFigure>, sequel: Sequel): Fate | Walk {
    const { rules } = this.enumerator;
    const { blast } = rules.ruleset;
    if (blast.move || !blast.moveEach || sequel.after.clouds.length === 0)
      return this.of(states, sequel);
    const moveEach: BlastRule["moveEach"] = (figure, move, context) => {
      const walk = { move, posture: figure.posture };
      if (!walks.some((known) => sameValue(known, walk))) throw new Unforeseen(walk);
      return blast.moveEach?.(figure, move, context) ?? [];
    };
    try {
      return this.follow(states, sequel, withMoves(rules, { moveEach }));
    } catch (error) {
      if (error instanceof Unforeseen) return error.walk;
      throw error;
    }
  }

  private follow(states: Distribution<WorldFigure>, { after, next }: Sequel, rules: Rules): Fate {
    const { enumerator } = this;
    const fate = { ledger: new Ledger(), lasts: false, isRestless: false };
    let moments = new Merger<Moment>();
    const add = (moment: Moment, weight: number): void => {
      const { world, step } = moment;
      const figure = world.figures[0] as WorldFigure;
      const { at, posture, state } = figure;
      fate.lasts ||= state.later.length > 0;
      if (step && state.outcome !== "dead")
        moments.add(moment, weight, [world.round, at, posture, state]);
      else {
        fate.ledger.add(figure, undefined, weight);
        fate.isRestless ||= this.isRestless(figure);
      }
    };
    forEach(states, (figure, weight) =>
      add({ world: { ...after, figures: [figure] }, step: next }, weight),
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
        enumerator.each((run) => toNextRound(run, moment), visit, rules);
      });
    }
    return fate;
  }

  private isRestless(figure: WorldFigure): boolean {
    const { enumerator } = this;
    const { conditions, outcome } = figure.state;
    if (!enumerator.rules.ruleset.upkeep || conditions.length === 0 || outcome === "dead")
      return false;
    return enumerator
      .merged((run) => changesOdds(upkeepOf(run, figure, false)))
      .values.includes(true);
  }
}

function notExact(): never {
  throw new NotExact();
}

/** Being rid of a condition does not, since a condition counts if the figure ever had it. */
function changesOdds({ ends: _, ...rest }: Effect = {}): boolean {
  return Object.values(rest).some((part) => (Array.isArray(part) ? part.length > 0 : part));
}

function toNextRound(run: Run, start: Moment): Moment {
  let moment = start;
  do moment = advance(run, moment.world, moment.step as Step);
  while (moment.step && moment.step.type !== "pass");
  return moment;
}

/** The stages that are not replaced are inherited, so that a ruleset made by a class keeps its methods. */
function withMoves(rules: Rules, moves: Pick<BlastRule, "move" | "moveEach">): Rules {
  const over = <V extends object>(base: V, changes: Partial<V>): V =>
    Object.create(base, Object.getOwnPropertyDescriptors(changes));
  return { ...rules, ruleset: over(rules.ruleset, { blast: over(rules.ruleset.blast, moves) }) };
}

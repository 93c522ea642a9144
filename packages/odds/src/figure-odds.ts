import type { Effect, HandOver, Point } from "@lobber/core";
import { POSTURES } from "@lobber/core/plugins";
import {
  type Blast,
  cloudContext,
  exposureOf,
  firstStepOf,
  isHandOver,
  isWaiting,
  PHASES,
  type Run,
  type Step,
  stepOf,
  subjectOf,
  type WorldFigure,
} from "@lobber/core/runner";
import { CERTAINLY_NONE, type Distribution, forEach, Merger } from "./distribution.js";
import type { Enumerator, Remembered } from "./enumerator.js";
import { type Ending, endingOf } from "./later-rounds.js";
import { Ledger } from "./ledger.js";
import { ValueMap } from "./value-map.js";

/** What is known of all figures with the same stats and state. */
interface Kind {
  readonly struck: ValueMap<Remembered<Ending>>;
  readonly handedOn: WeakMap<object, ValueMap<Remembered<Ending>>>;
  readonly moves: ValueMap<Remembered<readonly Effect[]>>;
  readonly endings: ValueMap<Remembered<Ending>>;
  readonly untouched: Ending;
}

const { figures, moves } = PHASES;

const sizeOf = ({ ledger }: Ending): number => ledger.damage.size;

/** The same blast, in a world that holds only these figures. */
export function withOnly(blast: Blast, ...only: WorldFigure[]): Blast {
  return { ...blast, world: { ...blast.world, figures: only } };
}

/** The odds of one figure at a time, worked out once for each distinct stats, state and exposure. */
export class OneFigure {
  private kinds:
    | { generation: number; all: ValueMap<Kind>; known: WeakMap<WorldFigure, Kind> }
    | undefined;

  constructor(private readonly enumerator: Enumerator) {}

  /** How the blast alone leaves a figure, over these results of the shared roll. */
  struck(figure: WorldFigure, exposure: unknown, rolls: Distribution<unknown>): Ending {
    const { enumerator } = this;
    const { struck, untouched } = this.kindOf(figure);
    if (exposure === undefined) return untouched;
    const work = (): Ending =>
      this.afterStep(
        figure,
        { step: firstStepOf(enumerator.rules.ruleset.blast), args: exposure },
        rolls,
      );
    return enumerator.recall(struck, [exposure, rolls], work, sizeOf, [exposure, rolls.values[0]]);
  }

  /** How one step of `affect` leaves a figure, with all that it hands on to. Each hand-over is followed once. */
  private afterStep(figure: WorldFigure, step: HandOver, rolls: Distribution<unknown>): Ending {
    const { enumerator } = this;
    const { untouched, handedOn } = this.kindOf(figure);
    const subject = subjectOf(figure);
    const ending = {
      ledger: new Ledger(),
      moves: false,
      lasts: untouched.lasts,
      isRestless: false,
    };
    const rests = new Map<Ending, number>();
    const add = (result: Effect | HandOver | undefined, weight: number): void => {
      if (isHandOver(result)) {
        const table = handedOn.get(result.step) ?? new ValueMap();
        handedOn.set(result.step, table);
        const work = (): Ending => this.afterStep(figure, result, CERTAINLY_NONE);
        const rest = enumerator.recall(table, result.args, work, sizeOf);
        rests.set(rest, (rests.get(rest) ?? 0) + weight);
        return;
      }
      ending.ledger.add(figure, result, weight);
      ending.moves ||= result?.move !== undefined;
      ending.lasts ||= result?.later !== undefined && result.later.length > 0;
    };
    forEach(rolls, (shared, share) =>
      enumerator.each(
        (run) => stepOf(run, subject, step, shared),
        (result, weight) => add(result, share * weight),
      ),
    );
    for (const [rest, weight] of rests) {
      ending.ledger.mix(rest.ledger, weight);
      ending.moves ||= rest.moves;
      ending.lasts ||= rest.lasts;
    }
    return ending;
  }

  /**
   * How a figure ends up once any cloud, later effects and upkeep have run their course, if no other
   * figure bears on it. `mustFollow` forbids skipping its later rounds.
   */
  ending(
    figure: WorldFigure,
    exposure: unknown,
    struck: Ending,
    after: Blast,
    next: Step | undefined,
    mustFollow: boolean,
  ): Ending {
    const { enumerator } = this;
    const { clouds, round } = after.world;
    const inCloud =
      clouds.length > 0 ? this.cloudExposures(figure, exposure, struck, after) : undefined;
    const hasUpkeep =
      enumerator.rules.ruleset.upkeep !== undefined &&
      (figure.state.conditions.length > 0 ||
        ((clouds.length > 0 || isWaiting(next)) && struck.ledger.conditions.size > 0));
    if (!(mustFollow || inCloud || hasUpkeep || struck.lasts)) return struck;

    const work = (): Ending =>
      endingOf(enumerator, this.statesAfter(figure, exposure, after), after, next);
    const ending = enumerator.recall(
      this.kindOf(figure).endings,
      [exposure, after.shared, inCloud, clouds[0]?.left, round, next],
      work,
      sizeOf,
    );
    // The key does not describe the ground that a moving figure meets, so that case is worked out
    // afresh.
    return ending.moves && clouds.length > 0 ? work() : ending;
  }

  /** The states that the blast can leave a figure in. Its place is followed only if there is a cloud. */
  statesAfter(figure: WorldFigure, exposure: unknown, after: Blast): Distribution<WorldFigure> {
    if (exposure === undefined) return { values: [figure], weights: [1] };
    const { still } = this.enumerator;
    const alone = withOnly(after, figure);
    const states = new Merger<WorldFigure>();
    const places = new ValueMap<WorldFigure>();
    this.eachEffect(figure, exposure, after, (effect, weight) => {
      const struck = figures.apply(still, alone, { place: 0, exposure }, effect);
      let [changed] = struck.world.figures as [WorldFigure];
      if (struck.movers.length > 0 && after.world.clouds.length > 0) {
        const moved = places.obtain([effect?.move, changed.posture], () => movedIn(still, struck));
        changed = { ...moved, state: changed.state };
      }
      states.add(changed, weight, [changed.at, changed.state]);
    });
    return states;
  }

  private eachEffect(
    figure: WorldFigure,
    exposure: unknown,
    blast: Blast,
    visit: (effect: Effect | undefined, weight: number) => void,
  ): void {
    const [alone, part] = [withOnly(blast, figure), { place: 0, exposure }];
    this.enumerator.each((run) => figures.roll(run, alone, part), visit);
  }

  /** The cloud's exposures at each age, wherever and however the figure may be left. Undefined if it has none. */
  private cloudExposures(
    figure: WorldFigure,
    exposure: unknown,
    struck: Ending,
    after: Blast,
  ): unknown[] | undefined {
    const { still } = this.enumerator;
    const alone = withOnly(after, figure);
    const moved = (struck.moves ? this.movesOf(figure, exposure, after) : []).map((effect) =>
      movedIn(still, figures.apply(still, alone, { place: 0, exposure }, effect)),
    );
    const places: Point[] = [];
    const stances: WorldFigure[] = [];
    const exposures: unknown[] = [];
    for (const one of [figure, ...moved]) {
      const known = places.findIndex(([x, y]) => x === one.at[0] && y === one.at[1]);
      exposures.push(known);
      places.push(one.at);
      if (known < 0) for (const posture of POSTURES) stances.push({ ...one, posture });
    }

    // One age stands for all, unless the rules ask how old the cloud is.
    const [cloud] = after.world.clouds;
    let [ages, isReached] = [1, false];
    const onAgeRead = (): void => {
      ages = cloud?.left ?? 0;
    };
    const run = { ...still, onAgeRead };
    for (let age = 0; cloud && age < ages; age++) {
      const context = cloudContext(run, after.world, { ...cloud, age, left: cloud.left - age });
      for (const stance of stances) {
        const seen = exposureOf(run, stance, context);
        exposures.push(seen);
        isReached ||= seen !== undefined;
      }
    }
    return isReached ? exposures : undefined;
  }

  /** Each distinct move that the blast may ask of a figure, with the posture that it is made in. */
  private movesOf(figure: WorldFigure, exposure: unknown, blast: Blast): readonly Effect[] {
    const work = (): Effect[] => {
      const all = new Merger<Effect>();
      this.eachEffect(figure, exposure, blast, ({ move, posture } = {}) => {
        if (move !== undefined) all.add({ move, posture }, 0);
      });
      return all.values;
    };
    const key = [exposure, blast.shared];
    return this.enumerator.recall(this.kindOf(figure).moves, key, work, ({ length }) => length);
  }

  private kindOf(figure: WorldFigure): Kind {
    const { rules, cache } = this.enumerator;
    if (this.kinds?.generation !== cache.generation) {
      const all = cache
        .tableOf<ValueMap<Kind>>(rules.ruleset)
        .obtain(rules.options, () => new ValueMap());
      this.kinds = { generation: cache.generation, all, known: new WeakMap() };
    }
    const { all, known } = this.kinds;
    let kind = known.get(figure);
    if (kind === undefined) {
      kind = all.obtain(subjectOf(figure), () => ({
        untouched: {
          ledger: Ledger.of(figure),
          moves: false,
          lasts: figure.state.later.length > 0,
          isRestless: false,
        },
        struck: new ValueMap(),
        handedOn: new WeakMap(),
        moves: new ValueMap(),
        endings: new ValueMap(),
      }));
      known.set(figure, kind);
    }
    return kind;
  }
}

/** The one figure of a blast, once it has made its move. */
function movedIn(run: Run, blast: Blast): WorldFigure {
  return moves.apply(run, blast, null, null).world.figures[0] as WorldFigure;
}

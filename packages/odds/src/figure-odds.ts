import type { Effect, Point } from "@lobber/core";
import { POSTURES } from "@lobber/core/plugins";
import {
  type Blast,
  cloudContext,
  exposureOf,
  PHASES,
  type Run,
  type Step,
  subjectOf,
  type WorldFigure,
} from "@lobber/core/runner";
import { type Distribution, Merger } from "./distribution.js";
import type { Enumerator, Remembered } from "./enumerator.js";
import { type Ending, endingOf } from "./later-rounds.js";
import { Ledger } from "./ledger.js";
import { ValueMap } from "./value-map.js";

/** What is known of all figures with the same stats and state. */
interface Kind {
  /** By exposure, how the blast alone leaves it after each result of the shared roll. */
  readonly struck: ValueMap<Remembered<readonly Ending[]>>;
  readonly moves: ValueMap<Remembered<readonly Effect[]>>;
  readonly endings: ValueMap<Remembered<Ending>>;
  readonly untouched: Ending;
}

const { figures, moves } = PHASES;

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

  /** How the blast alone leaves a figure, after each of the results of the shared roll. */
  struck(
    figure: WorldFigure,
    exposure: unknown,
    blast: Blast,
    rolls: Distribution<unknown>,
  ): readonly Ending[] {
    const { struck, untouched } = this.kindOf(figure);
    if (exposure === undefined) return rolls.values.map(() => untouched);
    const after = (shared: unknown): Ending => {
      const ending = { ...untouched, ledger: new Ledger() };
      this.eachEffect(figure, exposure, { ...blast, shared }, (effect, weight) => {
        ending.ledger.add(figure, effect, weight);
        ending.moves ||= effect?.move !== undefined;
        ending.lasts ||= effect?.later !== undefined && effect.later.length > 0;
      });
      return ending;
    };
    return this.enumerator.recall(
      struck,
      [exposure, rolls.values],
      () => rolls.values.map(after),
      (all) => all.reduce((size, { ledger }) => size + ledger.damage.size, 0),
    );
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
        (clouds.length > 0 && struck.ledger.conditions.size > 0));
    if (!(mustFollow || inCloud || hasUpkeep || struck.lasts)) return struck;

    const work = (): Ending =>
      endingOf(enumerator, this.statesAfter(figure, exposure, after), after, next);
    const ending = enumerator.recall(
      this.kindOf(figure).endings,
      [exposure, after.shared, inCloud, clouds[0]?.left, round, next?.type],
      work,
      ({ ledger }) => ledger.damage.size,
    );
    // One who moves about under a cloud meets ground that the key says nothing of.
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

import type { Effect, Point } from "@lobber/core";
import {
  applyEffect,
  type BlastPlan,
  POSTURES,
  type Step,
  type World,
  type WorldFigure,
} from "@lobber/core/internal";
import { NotExact } from "./budget.js";
import { type Distribution, Merger } from "./distribution.js";
import type { Enumerator, Remembered } from "./enumerator.js";
import { type Fate, Future } from "./future.js";
import { Ledger } from "./ledger.js";
import { ValueMap } from "./value-map.js";

/** A blast whose cloud and broken walls are settled. */
export interface Blast {
  readonly plan: BlastPlan;
  /** The world that it leaves, but for its figures, and the steps that follow it. */
  readonly after: World;
  readonly next: Step | undefined;
}

/** What the blast alone does to a figure. */
interface Blow extends Fate {
  readonly mayMove: boolean;
}

/** What is known of all figures with the same stats and state. */
interface Kind {
  readonly blows: ValueMap<Remembered<Blow>>;
  readonly moves: ValueMap<Remembered<readonly Move[]>>;
  /** Undefined for a figure that may move again after the blast. */
  readonly endings: ValueMap<Remembered<Fate | undefined>>;
  readonly untouched: Blow;
}

type Move = Pick<Effect, "move" | "posture">;

const sizeOf = (fate: Fate | undefined): number => fate?.ledger.damage.size ?? 0;

/** The odds of one figure at a time, worked out once for each distinct stats, state and exposure. */
export class Fates {
  readonly future: Future;
  private kinds:
    | { generation: number; all: ValueMap<Kind>; known: WeakMap<WorldFigure, Kind> }
    | undefined;

  constructor(private readonly enumerator: Enumerator) {
    this.future = new Future(enumerator);
  }

  /** How a figure ends up, if no other figure's fate bears on it. `followed` forbids skipping its later rounds. */
  fateOf(figure: WorldFigure, exposure: unknown, blast: Blast, followed: boolean): Fate {
    const { enumerator, future } = this;
    const { after, next } = blast;
    const blow = this.blowOf(figure, exposure, blast);
    const inCloud = this.cloudExposures(figure, exposure, blow, blast);
    const hasUpkeep =
      enumerator.rules.ruleset.upkeep !== undefined &&
      (figure.state.conditions.length > 0 ||
        (after.clouds.length > 0 && blow.ledger.conditions.size > 0));
    if (!(followed || inCloud || hasUpkeep || blow.lasts)) return blow;

    const key = [exposure, inCloud, after.clouds[0]?.left, after.round, next?.type];
    const states = (): Distribution<WorldFigure> => this.afterBlast(figure, exposure, blast);
    return (
      enumerator.recall(
        this.kindOf(figure).endings,
        key,
        () => future.unlessMoving(states(), blast),
        sizeOf,
      ) ?? future.of(states(), blast)
    );
  }

  /** The states that the blast can leave a figure in. Its place is followed only if there is a cloud. */
  afterBlast(
    figure: WorldFigure,
    exposure: unknown,
    { plan, after }: Blast,
  ): Distribution<WorldFigure> {
    if (exposure === undefined) return { values: [figure], weights: [1] };
    const states = new Merger<WorldFigure>();
    const places = new ValueMap<Point>();
    this.enumerator.each(
      (run) => plan.effectOf(run, figure, exposure),
      (effect = {}, weight) => {
        const { move } = effect;
        let struck = applyEffect(figure, effect, after.round, plan.grenade.order);
        if (move !== undefined && after.clouds.length > 0)
          struck = {
            ...struck,
            at: places.obtain([move, struck.posture], () => plan.placeAfter(struck, move)),
          };
        states.add(struck, weight, [struck.at, struck.posture, struck.state]);
      },
    );
    return states;
  }

  blowOf(figure: WorldFigure, exposure: unknown, { plan }: Blast): Blow {
    const { enumerator } = this;
    const kind = this.kindOf(figure);
    if (exposure === undefined) return kind.untouched;
    const work = (): Blow => {
      const blow = {
        ledger: new Ledger(),
        mayMove: false,
        lasts: kind.untouched.lasts,
        isRestless: false,
      };
      enumerator.each(
        (run) => plan.effectOf(run, figure, exposure),
        (effect, weight) => {
          blow.ledger.add(figure, effect, weight);
          blow.mayMove ||= effect?.move !== undefined;
          blow.lasts ||= effect?.later !== undefined && effect.later.length > 0;
        },
      );
      return blow;
    };
    return enumerator.recall(kind.blows, exposure, work, sizeOf);
  }

  /** The cloud's exposures at every place and posture that the blast may leave a figure in, unless it reaches none. */
  private cloudExposures(
    figure: WorldFigure,
    exposure: unknown,
    blow: Blow,
    blast: Blast,
  ): unknown[] | undefined {
    const { plan, after } = blast;
    const [cloud] = after.clouds;
    if (cloud === undefined) return undefined;
    if (blow.mayMove && this.enumerator.rules.ruleset.blast.move) throw new NotExact();
    const moves = blow.mayMove ? this.movesOf(figure, exposure, blast) : [];
    const places = moves.map(({ move, posture = figure.posture }) =>
      plan.placeAfter({ ...figure, posture }, move),
    );
    const stances = [figure.at, ...places].flatMap((at) =>
      POSTURES.map((posture) => ({ ...figure, at, posture })),
    );
    const exposures = plan.cloudExposures(after, cloud, stances);
    return exposures.some((one) => one !== undefined) ? exposures : undefined;
  }

  private movesOf(figure: WorldFigure, exposure: unknown, { plan }: Blast): readonly Move[] {
    const { enumerator } = this;
    const work = (): Move[] =>
      enumerator
        .merged((run): Move => {
          const { move, posture } = plan.effectOf(run, figure, exposure) ?? {};
          return { move, posture };
        })
        .values.filter(({ move }) => move !== undefined);
    return enumerator.recall(this.kindOf(figure).moves, exposure, work, ({ length }) => length);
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
      const { skill, armor, posture, reacts, stats, state } = figure;
      kind = all.obtain([skill, armor, posture, reacts, stats, state], () => ({
        untouched: {
          ledger: Ledger.of(figure),
          mayMove: false,
          lasts: state.later.length > 0,
          isRestless: false,
        },
        blows: new ValueMap(),
        moves: new ValueMap(),
        endings: new ValueMap(),
      }));
      known.set(figure, kind);
    }
    return kind;
  }
}

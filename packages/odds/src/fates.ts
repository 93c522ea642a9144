import { type Point, samePoint } from "@lobber/core";
import { POSTURES } from "@lobber/core/plugins";
import {
  applyEffect,
  BlastPlan,
  figureWith,
  type Step,
  type World,
  type WorldFigure,
} from "@lobber/core/runner";
import { NotExact } from "./budget.js";
import { type Distribution, Merger } from "./distribution.js";
import type { Enumerator, Remembered } from "./enumerator.js";
import { type Fate, Future, type Walk } from "./future.js";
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
  readonly moves: ValueMap<Remembered<readonly Walk[]>>;
  /** A fate, or else a further move that it depends on. */
  readonly endings: ValueMap<Remembered<Fate | Walk>>;
  readonly untouched: Blow;
}

/** A figure that may wander to more places than this under a cloud is followed afresh for each blast. */
const MOST_PLACES = 64;
const MOST_WALKS = 16;
const NOWHERE: readonly Point[] = [];

const isFate = (ending: Fate | Walk): ending is Fate => "ledger" in ending;
const sizeOf = (ending: Fate | Walk): number => (isFate(ending) ? ending.ledger.damage.size : 0);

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
    const places = this.placesAfter(figure, exposure, blow, blast);
    const inCloud = cloudExposures(figure, places, blast);
    const hasUpkeep =
      enumerator.rules.ruleset.upkeep !== undefined &&
      (figure.state.conditions.length > 0 ||
        (after.clouds.length > 0 && blow.ledger.conditions.size > 0));
    if (!(followed || inCloud || hasUpkeep || blow.lasts)) return blow;

    const states = (): Distribution<WorldFigure> => this.afterBlast(figure, exposure, blast);
    // A fate holds for any blast under whose cloud the same moves lead through the same exposures.
    const walks: Walk[] = [];
    let ground: unknown = inCloud;
    do {
      const ending = enumerator.recall(
        this.kindOf(figure).endings,
        [exposure, ground, after.clouds[0]?.left, after.round, next?.type],
        () => future.within(walks, states(), blast),
        sizeOf,
      );
      if (isFate(ending)) return ending;
      walks.push(ending);
      ground = this.groundFor(walks, figure, places, blast);
    } while (ground !== undefined && walks.length <= MOST_WALKS);
    return future.of(states(), blast);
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

  /** Every place that the blast may leave a figure in, if it leaves a cloud. */
  private placesAfter(
    figure: WorldFigure,
    exposure: unknown,
    blow: Blow,
    blast: Blast,
  ): readonly Point[] {
    if (blast.after.clouds.length === 0) return NOWHERE;
    if (blow.mayMove && this.enumerator.rules.ruleset.blast.move) throw new NotExact();
    const moves = blow.mayMove ? this.movesOf(figure, exposure, blast) : [];
    const places = moves.map(({ move, posture = figure.posture }) =>
      blast.plan.placeAfter({ ...figure, posture }, move),
    );
    return [figure.at, ...places];
  }

  /** Where these moves lead from each place and on from there, and what the cloud does at each. */
  private groundFor(
    walks: readonly Walk[],
    figure: WorldFigure,
    starts: readonly Point[],
    blast: Blast,
  ): unknown {
    const later = new BlastPlan(this.enumerator.still, blast.after, blast.plan.grenade);
    const places = [...starts];
    const leads: number[] = [];
    // The loop also meets the places that it adds.
    for (const at of places) {
      for (const { move, posture = figure.posture } of walks) {
        const to = later.placeAfter({ ...figure, at, posture }, move);
        const known = places.findIndex((place) => samePoint(place, to));
        leads.push(known >= 0 ? known : places.push(to) - 1);
      }
      if (places.length > MOST_PLACES) return undefined;
    }
    return { walks: [...walks], leads, exposures: cloudExposures(figure, places, blast) };
  }

  private movesOf(figure: WorldFigure, exposure: unknown, { plan }: Blast): readonly Walk[] {
    const { enumerator } = this;
    const work = (): Walk[] =>
      enumerator
        .merged((run): Walk => {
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

/** The cloud's exposures at these places in every posture, unless it reaches none. */
function cloudExposures(
  figure: WorldFigure,
  places: readonly Point[],
  { plan, after }: Blast,
): unknown[] | undefined {
  const [cloud] = after.clouds;
  if (cloud === undefined) return undefined;
  const stances: WorldFigure[] = [];
  for (const at of places)
    for (const posture of POSTURES) stances.push(figureWith(figure, { at, posture }));
  const exposures = plan.cloudExposures(after, cloud, stances);
  return exposures.some((one) => one !== undefined) ? exposures : undefined;
}

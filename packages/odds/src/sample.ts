import { type Effect, LobberError, type Subject } from "@lobber/core";
import {
  affectContext,
  applyEffect,
  castOf,
  cloudOf,
  contextFor,
  detonate,
  effectOf,
  excuseFor,
  exposureOf,
  type Fighter,
  type Game,
  linksOf,
  perform,
  type Run,
  refusalOf,
  seeded,
  settle,
  skipTo,
  subjectOf,
  type ThrowOrder,
  type World,
} from "@lobber/core/internal";
import { flySolo, type Solo, soleThrow } from "./flights.js";
import type { Ledger } from "./ledger.js";
import type { Pace } from "./pace.js";
import { Replays } from "./replays.js";
import { type SkipCount, type SpotCount, Tally } from "./tally.js";
import { TrialDice } from "./trial-dice.js";

export interface Sample {
  readonly tally: Tally;
  readonly assumed: ReadonlySet<string>;
  /** The mean number in a trial. */
  readonly rolls: number;
}

/** A flight that has come to its blast, with the geometry done. */
interface Arrival extends Solo {
  readonly spot: SpotCount;
  readonly subjects: readonly Subject[];
  readonly exposures: readonly unknown[];
  /** Whether each figure's fate is its own and immediate: no aftermath, and no cloud. */
  readonly isPlain: boolean;
}

export const OUT_OF_THE_FIGHT = "out-of-the-fight";

/** How many figures' exposures are kept for flights that come round again. */
const KEPT_EXPOSURES = 60_000;

/** Plays a game many times with the real rules. It shares no probability with the enumerator. */
export async function sample(
  game: Game,
  trials: number,
  seed: string,
  pace: Pace,
): Promise<Sample> {
  const sampler = new Sampler(game, seed);
  // The clock is read ever less often while trials prove quick.
  for (let done = 0, batch = 1; done < trials; ) {
    for (const end = Math.min(trials, done + batch); done < end; done++) sampler.trial();
    if (!pace.isDue) batch = Math.min(2 * batch, 256);
    else {
      batch = Math.ceil(batch / 4);
      await pace.breathe(done / trials);
    }
  }
  const { tally, dice } = sampler;
  const certain = [...tally.skipped.values()].find(
    ({ weight, code }) => weight === trials && code !== OUT_OF_THE_FIGHT,
  );
  if (certain && trials >= 100)
    throw refusalOf(
      game,
      certain.action - 1,
      new LobberError("refusal", certain.code, certain.message),
    );
  return { tally, assumed: dice.assumed, rolls: dice.count / trials };
}

class Sampler {
  readonly tally: Tally;
  readonly dice: TrialDice;
  private readonly run: Run;
  private readonly context: ReturnType<typeof affectContext>;
  private readonly places: ReadonlyMap<string, number>;
  private readonly arrivals: Replays<Arrival> | undefined;
  /** In this trial, 1 for each figure that is out. */
  private readonly out: Uint8Array;

  constructor(
    private readonly game: Game,
    seed: string,
  ) {
    const cast = castOf(game);
    const [tally, dice] = [new Tally(cast), new TrialDice(seeded(seed))];
    this.tally = tally;
    this.dice = dice;
    this.run = {
      rules: game.rules,
      chance: dice.chance,
      log: undefined,
      beginStage: () => dice.beginStage(),
      onDetonation: (grenade) => tally.spotAt(grenade.at).weight++,
    };
    this.context = affectContext(this.run);
    this.places = new Map(cast.map(({ id }, index) => [id, index]));
    this.out = new Uint8Array(cast.length);
    const order = soleThrow(game);
    this.arrivals =
      order && new Replays(dice, () => this.arrive(order), KEPT_EXPOSURES / (cast.length + 3));
  }

  trial(): void {
    if (this.arrivals) this.playThrow(this.arrivals);
    else this.playSequence();
    const { teams } = this.tally;
    for (let team = 0; team < teams.length; team++) {
      const { members, out } = teams[team] as Tally["teams"][number];
      let count = 0;
      for (let i = 0; i < members.length; i++) count += this.out[members[i] as number] as number;
      out[count] = (out[count] as number) + 1;
    }
  }

  private playSequence(): void {
    const rollsBefore = this.dice.count;
    let { world } = this.game;
    this.game.actions.forEach((action, index) => {
      const excuse = excuseFor(world, action);
      if (excuse !== undefined) this.count(index, OUT_OF_THE_FIGHT, excuse);
      try {
        world = perform(this.run, world, action);
      } catch (error) {
        this.skip(index, error, rollsBefore);
      }
    });
    this.finish(world);
  }

  private playThrow(arrivals: Replays<Arrival>): void {
    const rollsBefore = this.dice.count;
    let arrival: Arrival;
    try {
      arrival = arrivals.next();
    } catch (error) {
      this.skip(0, error, rollsBefore);
      this.finish(this.game.world);
      return;
    }
    const { world, grenade } = arrival.flight;
    if (!arrival.isPlain) {
      this.finish(this.afterRound(detonate(this.run, world, grenade), arrival));
      return;
    }
    arrival.spot.weight++;
    const { exposures, subjects } = arrival;
    for (let i = 0; i < exposures.length; i++) {
      const subject = subjects[i] as Subject;
      const effect =
        exposures[i] === undefined
          ? undefined
          : effectOf(this.run, subject, exposures[i], this.context);
      const figure = world.figures[i] as Fighter;
      if (effect?.later === undefined) this.enter(i, figure, effect);
      else
        this.finish(
          this.afterRound(
            { ...world, figures: [applyEffect(figure, effect, world.round, grenade.order)] },
            arrival,
          ),
        );
    }
  }

  private arrive(order: ThrowOrder): Arrival {
    const { run } = this;
    const { flight, roundIsEnding } = flySolo(run, this.game.world, order);
    const { world, grenade } = flight;
    const context = contextFor(run, world, grenade, []);
    const isPlain =
      cloudOf(run, context) === undefined && linksOf(run, world, grenade).length === 0;
    const figures = isPlain ? world.figures : [];
    const exposures = figures.map((figure) => exposureOf(run, figure, context));
    return {
      flight,
      roundIsEnding,
      spot: this.tally.spotAt(grenade.at),
      subjects: figures.map(subjectOf),
      exposures,
      isPlain,
    };
  }

  private afterRound(world: World, { roundIsEnding }: Solo): World {
    return roundIsEnding ? skipTo(this.run.rules, world, world.round + 1) : world;
  }

  private finish(world: World): void {
    const { figures, gone } = settle(this.run, world);
    for (const figure of [...figures, ...gone])
      this.enter(this.places.get(figure.id) as number, figure, undefined);
  }

  private enter(place: number, figure: Fighter, effect: Effect | undefined): void {
    this.out[place] = (this.tally.figures[place] as Ledger).add(figure.state, effect) ? 1 : 0;
  }

  /** A refusal is skipped and counted if dice led to it. One that came before any roll stands. */
  private skip(index: number, error: unknown, rollsBefore: number): void {
    if (
      !(error instanceof LobberError) ||
      error.kind !== "refusal" ||
      this.dice.count === rollsBefore
    )
      throw refusalOf(this.game, index, error);
    this.count(index, error.code, error.message);
  }

  private count(index: number, code: string, message: string): void {
    const key = `${index} ${code}`;
    const skip: SkipCount = this.tally.skipped.get(key) ?? {
      action: index + 1,
      code,
      message,
      weight: 0,
    };
    skip.weight++;
    this.tally.skipped.set(key, skip);
  }
}

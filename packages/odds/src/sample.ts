import { isOut, LobberError } from "@lobber/core";
import { seeded } from "@lobber/core/dice";
import {
  castOf,
  excuseFor,
  finish,
  type Game,
  perform,
  type Run,
  refusalOf,
  SETTLE,
  type World,
  type WorldFigure,
} from "@lobber/core/runner";
import type { Ledger } from "./ledger.js";
import type { Pace } from "./pace.js";
import { Tally } from "./tally.js";
import { TrialDice } from "./trial-dice.js";

export interface Sample {
  readonly tally: Tally;
  readonly assumed: ReadonlySet<string>;
  /** The mean number in a trial. */
  readonly rolls: number;
}

export const OUT_OF_THE_FIGHT = "out-of-the-fight";

/** Plays a game many times, just as it is played once. It shares no probability with the enumerator. */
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
  private readonly places: ReadonlyMap<string, number>;
  /** In this trial, 1 for each figure that is out. */
  private readonly out: Uint8Array;

  constructor(
    private readonly game: Game,
    seed: string,
  ) {
    const cast = castOf(game);
    const tally = new Tally(cast);
    this.tally = tally;
    this.dice = new TrialDice(seeded(seed));
    this.run = {
      rules: game.rules,
      dice: this.dice,
      log: undefined,
      onDetonation: (grenade) => tally.land({ grenade }, 1),
      onWarning: (text) => tally.warnings.add(text),
    };
    this.places = new Map(cast.map(({ id }, index) => [id, index]));
    this.out = new Uint8Array(cast.length);
  }

  trial(): void {
    const { tally, out } = this;
    const { figures, gone, board } = this.play();
    for (const figure of figures) this.enter(figure);
    for (const figure of gone) this.enter(figure);
    for (const team of tally.teams) {
      let count = 0;
      for (const member of team.members) count += out[member] as number;
      team.out[count] = (team.out[count] as number) + 1;
    }
    const start = this.game.world.board;
    if (board !== start)
      board.walls.forEach(({ broken }, wall) => {
        if (broken && !start.walls[wall]?.broken) tally.breakWall(wall, 1);
      });
  }

  private play(): World {
    const { game, run, tally, dice } = this;
    const rollsBefore = dice.count;
    let { world } = game;
    game.actions.forEach((action, index) => {
      const excuse = excuseFor(game.rules, world, action);
      if (excuse !== undefined) tally.skip(index, OUT_OF_THE_FIGHT, excuse);
      try {
        world = perform(run, world, action);
      } catch (error) {
        if (!(error instanceof LobberError) || error.kind !== "refusal") throw error;
        // A refusal is skipped and counted if dice led to it. One that came before any roll stands.
        if (dice.count === rollsBefore) throw refusalOf(game, index, error);
        tally.skip(index, error.code, error.message);
      }
    });
    return finish(run, { world, step: SETTLE });
  }

  private enter(figure: WorldFigure): void {
    const place = this.places.get(figure.id) as number;
    (this.tally.figures[place] as Ledger).add(figure, undefined, 1);
    this.out[place] = isOut(figure.state.outcome) ? 1 : 0;
  }
}

import { OUTCOMES, parseScene, resolve, type Scene } from "@lobber/core";
import { EXAMPLES } from "@lobber/examples";
import { loadGame } from "@lobber/games";
import { aim, odds, sweep } from "@lobber/odds";
import frag from "@lobber/ruleset-frag";
import gurps from "@lobber/ruleset-gurps";
import { FILE_JOBS } from "./file-jobs.js";
import {
  BREACH,
  battlefield,
  HALL,
  LARGE_FIGURE,
  LONG_WAIT,
  longFight,
  MANY_OPTIONS,
  OPEN_FIELD,
  PHOSPHORUS,
  terraces,
} from "./scenes.js";
import { plainDice, runTrials } from "./yardstick.js";

/** Each job runs in a process of its own, so that it starts cold and its memory is its own. */
export const JOBS = {
  yardstick: (trials: number) => runTrials(trials, plainDice("yardstick")),
  sample: (trials: number) => odds(OPEN_FIELD, gurps, { trials, seed: "bench" }),
  exact: () => exactly(OPEN_FIELD),
  sweep: sweepRanges,
  aim: () => aim(battlefield(12, 80), gurps),
  smoke: () => odds(withSmoke(parseScene(EXAMPLES["hot-potato"])), gurps, { seed: "bench" }),
  phosphorus: () => exactly(PHOSPHORUS),
  aimPhosphorus: () => aim(PHOSPHORUS, gurps),
  aimShared: () =>
    aim({ ...battlefield(12, 80), rules: { gurps: { blastRoll: "shared" } } }, gurps),
  aimBreach: () => aim(BREACH, gurps),
  aimLarge: async () => aim(LARGE_FIGURE, await loadGame("starfinder")),
  longWait: async () => odds(LONG_WAIT, await loadGame("dnd5e"), { seed: "bench" }),
  ground: (count: number) => exactly(terraces(count)),
  aimHall: () => aim(HALL, frag),
  manyOptions: () => exactly(MANY_OPTIONS),
  ...FILE_JOBS,
  figures: (count: number) => exactly(battlefield(count, 80)),
  walls: (count: number) => exactly(battlefield(12, count)),
  actions: (count: number) =>
    Array.from(
      { length: 10 },
      (_, i) => resolve(longFight(count), gurps, { seed: `${i}` }).rolls.length,
    ),
} satisfies Record<string, (size: number) => unknown>;

/** The benchmark's throw at 1 yd, 2 yd and so on, by a thrower who is strong enough for 50. */
async function sweepRanges(count: number): Promise<void> {
  const vary = [
    { path: "thrower.st", values: [15] },
    { path: "range", values: Array.from({ length: count }, (_, i) => i + 1) },
  ];
  const { rows } = await sweep(OPEN_FIELD, [gurps], { vary });
  if (rows.some((row) => row.odds?.method !== "exact")) throw new Error("a row was not exact");
}

function withSmoke({ actions, ...scene }: Scene): Scene {
  return {
    ...scene,
    actions: actions?.map((one) =>
      one.throw ? { throw: { ...one.throw, grenade: "smoke" } } : one,
    ),
  };
}

async function exactly(scene: Scene): Promise<void> {
  const { method } = await odds(scene, gurps);
  if (method !== "exact") throw new Error("the odds were sampled");
}

/** The largest gap between the yardstick's outcomes and the exact ones, in standard errors. */
export async function yardstickError(trials: number): Promise<number> {
  const { outcomes } = runTrials(trials, plainDice("check"));
  const { figures } = await odds(OPEN_FIELD, gurps);
  const gaps = Object.values(figures).flatMap(({ outcome }, figure) =>
    OUTCOMES.map((name, i) => {
      const p = outcome[name];
      return (
        Math.abs((outcomes[5 * figure + i] ?? 0) / trials - p) /
        Math.sqrt(Math.max(p * (1 - p), 1 / trials) / trials)
      );
    }),
  );
  return Math.max(...gaps);
}

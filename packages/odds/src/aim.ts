import { distance, LobberError, type Ruleset, type Scene, samePoint } from "@lobber/core";
import { badInput, LIMITS, quote } from "@lobber/core/files";
import { columnAndRow, reported } from "@lobber/core/geometry";
import { isFields } from "@lobber/core/json";
import { assumptionsOf, excuseFor, type Game, prepare, type ThrowOrder } from "@lobber/core/runner";
import { aimPoints } from "./aim-points.js";
import { NotExact } from "./budget.js";
import { soleGrenade } from "./detonations.js";
import { ExactOdds } from "./exact.js";
import { Job } from "./job.js";
import { harmOf } from "./ledger.js";
import { friendlyRisk, oddsOf, whySampled } from "./odds.js";
import { ODDS_VERSION, tidied } from "./report.js";
import { OUT_OF_THE_FIGHT, sample } from "./sample.js";
import type { Aim, AimOptions, Method, Spot } from "./types.js";

export const FRIENDLY_WEIGHT = 2;
const TRIALS_AT_EACH_SPOT = 500;

/** Scores every legal spot as the aim point of the scene's throw, and names the best. */
export async function aim(scene: Scene, ruleset: Ruleset, options: AimOptions = {}): Promise<Aim> {
  const { friendlyWeight = FRIENDLY_WEIGHT } = options;
  if (!Number.isFinite(friendlyWeight))
    throw badInput(
      "bad-value",
      `the friendly weight must be a number, not ${quote(friendlyWeight)}`,
    );
  const job = new Job(options);
  const result = await aimOf(
    prepare(withAnyAim(scene), ruleset),
    job,
    friendlyWeight,
    options.onBest,
  );
  job.pace.finish();
  return result;
}

export async function aimOf(
  game: Game,
  job: Job,
  friendlyWeight: number,
  onBest?: AimOptions["onBest"],
): Promise<Aim> {
  const [order, ...more] = game.actions;
  if (order?.type !== "throw" || more.length > 0) {
    throw badInput(
      "no-throw",
      "aiming needs a scene with one throw, such as throw: { by: <figure> }, and no other actions",
    );
  }
  const excuse = excuseFor(game.rules, game.world, order);
  if (excuse !== undefined)
    throw new LobberError("refusal", OUT_OF_THE_FIGHT, `${excuse}, and cannot throw`);
  const { figures, board } = game.world;
  const thrower = figures.find(({ id }) => id === order.by);
  const scorer = new Scorer(game, job);

  const scored: Spot[] = [];
  let best: { spot: Spot; order: ThrowOrder; place: number } | undefined;
  const enemies = figures.filter(({ team }) => team !== thrower?.team);
  // Spots near enemies come first, so that a good one is known early. `place` keeps their order on the map.
  const cells = aimPoints(game, order)
    .map((at, place) => ({
      at,
      place,
      gap: Math.min(...enemies.map((one) => distance(at, one.at))),
    }))
    .sort((a, b) => a.gap - b.gap || 0);
  for (const [index, { at, place }] of cells.entries()) {
    job.pace.begin("Scoring aim points", index, cells.length);
    if (job.pace.isDue) await job.pace.breathe(0);
    // Some throws must name a figure, so its cell is tried that way too.
    const target = figures.find((figure) => samePoint(figure.at, at));
    for (const aimed of target
      ? [
          { ...order, at },
          { ...order, at: target.id },
        ]
      : [{ ...order, at }]) {
      const harms = await scorer.harmsOf(aimed);
      if (harms === undefined) continue;
      const done = { enemyHarm: 0, friendlyHarm: 0 };
      figures.forEach(({ team }, i) => {
        done[team === thrower?.team ? "friendlyHarm" : "enemyHarm"] += harms[i] as number;
      });
      const [enemyHarm, friendlyHarm] = [rounded(done.enemyHarm), rounded(done.friendlyHarm)];
      const spot = {
        at: reported(at),
        ...(board.grid.isHex &&
          samePoint(board.grid.cellAt(at), at) && { hex: columnAndRow(board.grid, at) }),
        score: rounded(enemyHarm - friendlyWeight * friendlyHarm),
        enemyHarm,
        friendlyHarm,
      };
      scored[place] = spot;
      if (best === undefined || (spot.score - best.spot.score || best.place - place) > 0) {
        best = { spot, order: aimed, place };
        onBest?.(spot);
      }
      break;
    }
  }
  if (best === undefined) throw scorer.refusal;

  const there = await oddsOf({ ...game, actions: [best.order] }, job, job.trials);
  return {
    version: ODDS_VERSION,
    ruleset: there.ruleset,
    ...scorer.method,
    ...(scorer.method.method === "exact" &&
      there.neglected !== undefined && { neglected: there.neglected }),
    ...(thrower && { thrower: { id: thrower.id, team: thrower.team } }),
    friendlyWeight,
    best: {
      ...best.spot,
      friendlyRisk: friendlyRisk(game, there, thrower?.team),
      figures: there.figures,
    },
    gains: best.spot.score > 0,
    warnings: there.warnings,
    spots: scored.filter(Boolean),
    assumptions: assumptionsOf(
      game.rules,
      new Set([...scorer.assumed, ...there.assumptions.map(({ id }) => id)]),
    ),
  };
}

const rounded = (harm: number): number => tidied(Math.round(harm * 1e11) / 1e11);

/** The throw's own aim point does not matter here, and need not be given. */
export function withAnyAim(scene: Scene): Scene {
  const order = isFields(scene) ? scene.throw : undefined;
  if (!isFields(order) || order.at !== undefined) return scene;
  return { ...scene, throw: { ...order, at: order.by ?? [LIMITS.coordinate, LIMITS.coordinate] } };
}

/** Expected harm at one aim point after another: exact, until one of them is over budget. */
class Scorer {
  /** The most telling of the refusals met. */
  refusal = new LobberError("refusal", "no-line", "there is no free cell to aim at");
  private readonly exact: ExactOdds;
  private readonly sampledAssumptions = new Set<string>();
  private isExact: boolean;

  constructor(
    private readonly game: Game,
    private readonly job: Job,
  ) {
    this.exact = new ExactOdds(game.rules, job.cache, job.pace);
    this.isExact = job.trials === undefined && soleGrenade(game) !== undefined;
  }

  get assumed(): ReadonlySet<string> {
    return new Set([...this.exact.assumed, ...this.sampledAssumptions]);
  }

  get method(): Method {
    const { job } = this;
    if (this.isExact) return { method: "exact" };
    return {
      method: "sampled",
      trials: job.trials ?? TRIALS_AT_EACH_SPOT,
      seed: job.seed,
      sampledBecause: whySampled(this.game, job.trials),
    };
  }

  /** Undefined if the rules refuse this aim point. */
  async harmsOf(order: ThrowOrder): Promise<ArrayLike<number> | undefined> {
    const { game, job } = this;
    try {
      if (this.isExact) return await this.exact.harms({ ...game, actions: [order] });
      const trials = job.trials ?? TRIALS_AT_EACH_SPOT;
      const { tally, assumed } = await sample(
        { ...game, actions: [order] },
        trials,
        job.seed,
        job.pace,
      );
      for (const id of assumed) this.sampledAssumptions.add(id);
      return game.world.figures.map(
        (figure, i) => (tally.figures[i]?.harm ?? 0) / trials - harmOf(figure),
      );
    } catch (error) {
      if (error instanceof NotExact) {
        this.isExact = false;
        return this.harmsOf(order);
      }
      if (!(error instanceof LobberError) || error.kind !== "refusal") throw error;
      if (["no-line", "out-of-range"].includes(this.refusal.code)) this.refusal = error;
      return undefined;
    }
  }
}

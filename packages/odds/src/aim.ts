import { LobberError, type Point, type Ruleset, type Scene, samePoint } from "@lobber/core";
import {
  assumptionsOf,
  badInput,
  excuseFor,
  type Game,
  grouped,
  isFields,
  LIMITS,
  prepare,
  quote,
  reported,
  reportedOutcome,
  type ThrowOrder,
} from "@lobber/core/internal";
import { NotExact } from "./budget.js";
import { ExactOdds } from "./exact.js";
import { soleThrow } from "./flights.js";
import { Job } from "./job.js";
import { HARM } from "./ledger.js";
import { friendlyRisk, oddsOf, whySampled } from "./odds.js";
import { ODDS_VERSION, tidied } from "./report.js";
import { OUT_OF_THE_FIGHT, sample } from "./sample.js";
import type { Aim, AimOptions, Method, Spot } from "./types.js";

const MARGIN = 3;
const TRIALS_AT_EACH_SPOT = 500;

/** Scores every legal cell as the aim point of the scene's throw, and names the best. */
export async function aim(scene: Scene, ruleset: Ruleset, options: AimOptions = {}): Promise<Aim> {
  const { friendlyWeight = 2 } = options;
  if (!Number.isFinite(friendlyWeight))
    throw badInput(
      "bad-value",
      `the friendly weight must be a number, not ${quote(friendlyWeight)}`,
    );
  const job = new Job(options);
  const game = prepare(withAnyAim(scene), ruleset);
  const [order, ...more] = game.actions;
  if (order?.type !== "throw" || more.length > 0) {
    throw badInput(
      "no-throw",
      "aiming needs a scene with one throw, such as throw: { by: <figure> }, and no other actions",
    );
  }
  const excuse = excuseFor(game.world, order);
  if (excuse !== undefined)
    throw new LobberError("refusal", OUT_OF_THE_FIGHT, `${excuse}, and cannot throw`);
  const { figures } = game.world;
  const thrower = figures.find(({ id }) => id === order.by);
  const scorer = new Scorer(game, job);

  const spots: Spot[] = [];
  let best: { spot: Spot; order: ThrowOrder } | undefined;
  const cells = candidates(game);
  for (const [index, at] of cells.entries()) {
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
      figures.forEach(({ team, state }, i) => {
        done[team === thrower?.team ? "friendlyHarm" : "enemyHarm"] +=
          (harms[i] as number) - HARM[reportedOutcome(state)];
      });
      const [enemyHarm, friendlyHarm] = [rounded(done.enemyHarm), rounded(done.friendlyHarm)];
      const spot = {
        at: reported(at),
        score: rounded(enemyHarm - friendlyWeight * friendlyHarm),
        enemyHarm,
        friendlyHarm,
      };
      spots.push(spot);
      if (best === undefined || spot.score > best.spot.score) best = { spot, order: aimed };
      break;
    }
  }
  if (best === undefined) throw scorer.refusal;

  const there = await oddsOf({ ...game, actions: [best.order] }, job, job.trials);
  job.pace.finish();
  return {
    version: ODDS_VERSION,
    ruleset: there.ruleset,
    ...scorer.method,
    ...(thrower && { thrower: { id: thrower.id, team: thrower.team } }),
    friendlyWeight,
    best: {
      ...best.spot,
      friendlyRisk: friendlyRisk(game, there, thrower?.team),
      figures: there.figures,
    },
    spots,
    assumptions: assumptionsOf(ruleset, scorer.assumed),
  };
}

const rounded = (harm: number): number => tidied(Math.round(harm * 1e11) / 1e11);

/** The throw's own aim point does not matter here, and need not be given. */
function withAnyAim(scene: Scene): Scene {
  const order = isFields(scene) ? scene.throw : undefined;
  if (!isFields(order) || order.at !== undefined) return scene;
  return { ...scene, throw: { ...order, at: order.by ?? [LIMITS.coordinate, LIMITS.coordinate] } };
}

/** The free cells in the box around all figures and obstacles, grown by three, row by row. */
function candidates({ world: { board, figures } }: Game): Point[] {
  const points = [
    ...figures.map(({ at }) => at),
    ...board.obstacles.flatMap(({ from, to }) => [from, to]),
  ];
  const bounds = (axis: 0 | 1): [number, number] => [
    points.reduce((least, point) => Math.min(least, point[axis]), points[0]?.[axis] ?? 0) -
      MARGIN -
      1e-6,
    points.reduce((most, point) => Math.max(most, point[axis]), points[0]?.[axis] ?? 0) +
      MARGIN +
      1e-6,
  ];
  const [[left, right], [top, bottom]] = [bounds(0), bounds(1)];
  if ((right - left) * (bottom - top) > (LIMITS.mapSide + 2 * MARGIN + 1) ** 2) {
    throw badInput(
      "limit",
      `the scene is too wide to score: the limit is ${grouped(LIMITS.mapSide)} × ${grouped(LIMITS.mapSide)} cells`,
    );
  }
  const [width, height] = board.grid.centreOf(2, 2).map((span) => span / 2) as [number, number];
  const cells: Point[] = [];
  for (let row = Math.floor(top / height) - 1; row <= bottom / height; row++) {
    for (let column = Math.floor(left / width) - 1; column <= right / width; column++) {
      const at = board.grid.centreOf(column, row);
      if (
        at[0] >= left &&
        at[0] <= right &&
        at[1] >= top &&
        at[1] <= bottom &&
        !board.obstacleAt(at)
      )
        cells.push(at);
    }
  }
  return cells;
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
    this.isExact = job.trials === undefined && soleThrow(game) !== undefined;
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
      if (this.isExact) return await this.exact.harms(game.world, order);
      const trials = job.trials ?? TRIALS_AT_EACH_SPOT;
      const { tally, assumed } = await sample(
        { ...game, actions: [order] },
        trials,
        job.seed,
        job.pace,
      );
      for (const id of assumed) this.sampledAssumptions.add(id);
      return tally.figures.map(({ harm }) => harm / trials);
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

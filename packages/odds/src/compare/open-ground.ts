import {
  distance,
  LobberError,
  type Point,
  type Ruleset,
  type Scene,
  type SceneFigure,
  type SceneThrow,
  samePoint,
} from "@lobber/core";
import { seeded } from "@lobber/core/dice";
import type { CheckedScene } from "@lobber/core/files";
import { isFields, own } from "@lobber/core/json";
import { type Game, launch, prepare, type ThrowOrder } from "@lobber/core/runner";
import type { Detonation } from "../detonations.js";
import type { Job } from "../job.js";
import { oddsOf } from "../odds.js";
import { tidied } from "../report.js";
import { TrialDice } from "../trial-dice.js";
import type { FigureOdds, Odds } from "../types.js";
import { firstThrow } from "./cast.js";
import type { AccuracyRow, BlastRow, Profile } from "./types.js";

const FARTHEST = 4096;

/** A scene's first throw, taken out of the scene: the same thrower and grenade, with nothing around. */
export class OpenGround {
  /** The ids of the assumptions that its rows have leant on. */
  readonly assumed = new Set<string>();
  private readonly base: Scene;
  private readonly thrower: SceneFigure;
  private order: SceneThrow;

  constructor(
    checked: CheckedScene,
    private readonly ruleset: Ruleset,
    private readonly job: Job,
  ) {
    const { id } = ruleset.meta;
    const { scene } = checked;
    const { thrower, grenade, delivery, rules } = firstThrow(checked);
    this.base = { cell: scene.cell, rules: scene.rules };
    this.thrower = {
      id: "thrower",
      at: [0, 0],
      skill: thrower?.skill,
      armor: thrower?.armor,
      rules: thrower?.rules,
    };
    const declared = own(rules, id);
    const card =
      isFields(declared) && declared.grenade !== undefined
        ? { [id]: { grenade: declared.grenade } }
        : undefined;
    this.order = { grenade, delivery, rules };
    // A declaration that needs a wall cannot come along. A launcher may have a least range.
    if (!this.legalThrow(1) && !this.legalThrow(10))
      this.order = { grenade, delivery, rules: card };
  }

  async accuracyAt(range: number): Promise<AccuracyRow | undefined> {
    const game = this.legalThrow(range);
    if (game === undefined) return undefined;
    const odds = await oddsOf(game, this.job, undefined, "landings");
    const aim = aimPointOf(game, range);
    const misses = odds.detonations.map(({ at, p }) => ({ miss: distance(at, aim), p }));
    return {
      range,
      onTarget: odds.onTarget,
      meanMiss: tidied(misses.reduce((sum, { miss, p }) => sum + miss * p, 0)),
      ...this.standingOf(odds),
    };
  }

  async blastAt(cells: number, target: Profile | undefined): Promise<BlastRow | undefined> {
    const figure: SceneFigure = { ...target, id: "figure", at: [cells, 0] };
    const placed = this.allowed({
      ...this.base,
      figures: [figure],
      throw: { ...this.order, at: [0, 0], placed: true },
    });
    const struck: SceneFigure[] = cells > 0 ? [{ ...target, id: "struck", at: [0, 0] }] : [];
    const game =
      placed ??
      this.allowed({
        ...this.base,
        figures: [{ ...this.thrower, at: [-1, 0] }, ...struck, figure],
        throw: { ...this.order, by: "thrower", at: cells > 0 ? "struck" : "figure" },
      });
    if (game === undefined) return undefined;
    const odds = await oddsOf(game, this.job, undefined);
    const { outcome, out, damage } = odds.figures.figure as FigureOdds;
    return {
      distance: cells,
      outcome,
      out,
      meanDamage: damage.mean,
      ...(!placed && { thrown: true as const }),
      ...this.standingOf(odds),
    };
  }

  /** In whole cells. Undefined if there is no limit, or no legal throw at all. */
  longest(): number | undefined {
    let [legal, refused] = [1, FARTHEST];
    if (!this.legalThrow(legal) || this.legalThrow(refused)) return undefined;
    while (refused - legal > 1) {
      const middle = Math.floor((legal + refused) / 2);
      if (this.legalThrow(middle)) legal = middle;
      else refused = middle;
    }
    return legal;
  }

  private standingOf({ method, assumptions }: Odds): Pick<AccuracyRow, "method" | "assumed"> {
    for (const { id } of assumptions) this.assumed.add(id);
    return { method, assumed: assumptions.length > 0 };
  }

  /** At a bare spot, or at a figure there if the rules take no other throw. */
  private legalThrow(range: number): Game | undefined {
    const { base, thrower } = this;
    const at: SceneFigure["at"] = [range, 0];
    const order = { ...this.order, by: thrower.id };
    return (
      this.allowed({ ...base, figures: [thrower], throw: { ...order, at } }) ??
      this.allowed({
        ...base,
        figures: [thrower, { id: "struck", at }],
        throw: { ...order, at: "struck" },
      })
    );
  }

  private allowed(scene: Scene): Game | undefined {
    const game = prepare(scene, this.ruleset);
    try {
      launchOnce(game, "legal");
      return game;
    } catch (error) {
      if (error instanceof LobberError && error.kind === "refusal") return undefined;
      throw error;
    }
  }
}

function launchOnce({ rules, world, actions }: Game, seed: string): Detonation["step"] {
  const run = { rules, dice: new TrialDice(seeded(seed)), log: undefined };
  return launch(run, world, actions[0] as ThrowOrder, undefined).step as Detonation["step"];
}

/** Rules that always aim at another point of the same cell, such as its corner, are judged by that. */
function aimPointOf(game: Game, range: number): Point {
  const { aim } = launchOnce(game, "legal").grenade;
  const isInCell = Math.abs(aim[0] - range) <= 0.5 && Math.abs(aim[1]) <= 0.5;
  const isMoved = isInCell && !samePoint(aim, [range, 0]);
  const isAlways = (): boolean =>
    [..."0123456789"].every((seed) => samePoint(launchOnce(game, seed).grenade.aim, aim));
  return isMoved && isAlways() ? aim : [range, 0];
}

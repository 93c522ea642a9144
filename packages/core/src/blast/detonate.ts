import type { Point } from "../geometry/point.js";
import { tellCloud, tellDetonation } from "../result/tell.js";
import type { Subject } from "../ruleset/figure.js";
import {
  affectContext,
  cloudContext,
  crowdContext,
  groundContext,
  type StageContext,
} from "../runner/context.js";
import { inStage, rulesetFault } from "../runner/guard.js";
import { worldWith } from "../runner/revise.js";
import type { Grenade, LiveCloud, Run, World, WorldFigure } from "../runner/world.js";
import { breach, type WallExposure, wallEffectOf, wallExposures } from "./breach.js";
import { Effects, effectOf, exposureOf, moveFigures, subjectOf } from "./effects.js";
import type { Cloud, Effect, WallEffect, Zone } from "./rule.js";

/**
 * The parts of a blast. Each sees the world as it stood before, so that play can take them in turn
 * and exact odds one by one. A part that rolls is given the run whose dice it is to use.
 */
export class BlastPlan {
  private readonly context: StageContext;

  constructor(
    private readonly run: Run,
    readonly world: World,
    readonly grenade: Grenade,
  ) {
    this.context = groundContext(run, world, grenade);
  }

  zones(): readonly Zone[] {
    const { run, context } = this;
    return inStage(run, "blast.reach", () => run.rules.ruleset.blast.reach?.(context) ?? []);
  }

  exposureOf(figure: WorldFigure): unknown {
    return exposureOf(this.run, figure, this.context);
  }

  effectOf(run: Run, figure: Subject, exposure: unknown): Effect | undefined {
    return effectOf(run, figure, exposure);
  }

  /** The aftermath's links, as places in the world's list of figures. */
  links(): { from: number; to: number }[] {
    const { run, world, grenade } = this;
    const { ruleset } = run.rules;
    const { aftermath } = ruleset.blast;
    if (aftermath === undefined) return [];
    const links = inStage(run, "blast.aftermath.links", () =>
      aftermath.links(crowdContext(run, world, grenade)),
    );
    if (links.length === 0) return [];
    const places = new Map(world.figures.map((figure, index) => [figure.id, index]));
    const placeOf = (id: string): number => {
      const place = places.get(id);
      if (place === undefined)
        throw rulesetFault(ruleset, "aftermath", `it linked "${id}", who is not in the scene`);
      return place;
    };
    return links.map(({ from, to }) => ({ from: placeOf(from), to: placeOf(to) }));
  }

  aftermathOf(run: Run, figure: Subject, source: Subject): Effect | undefined {
    if (figure.state.outcome === "dead") return undefined;
    const { aftermath } = run.rules.ruleset.blast;
    return inStage(run, "blast.aftermath.affect", () =>
      aftermath?.affect(subjectOf(figure), subjectOf(source), affectContext(run)),
    );
  }

  /** Where a move takes a figure that has the ground to itself. */
  placeAfter(figure: WorldFigure, move: unknown): Point {
    const alone = worldWith(this.world, { figures: [figure] });
    return (moveFigures(this.run, alone, this.grenade, [[0, move]]).figures[0] as WorldFigure).at;
  }

  walls(): WallExposure[] {
    return wallExposures(this.run, this.world, this.grenade);
  }

  wallEffectOf(run: Run, wall: WallExposure): WallEffect | undefined {
    return wallEffectOf(run, wall);
  }

  cloud(run: Run): Cloud | undefined {
    const { blast } = run.rules.ruleset;
    const cloud =
      blast.linger &&
      inStage(run, "blast.linger", () =>
        blast.linger?.(groundContext(run, this.world, this.grenade)),
      );
    return cloud?.rounds ? cloud : undefined;
  }

  /** A cloud of this blast's as it forms. */
  formed(cloud: Cloud): LiveCloud {
    return { grenade: this.grenade, cloud, age: 0, left: cloud.rounds };
  }

  /** What a cloud does to each of these figures in `after`: for each age, or for the first if the rules never ask it. */
  cloudExposures(after: World, cloud: LiveCloud, figures: readonly WorldFigure[]): unknown[] {
    let ages = 1;
    const onAgeRead = (): void => {
      ages = cloud.left;
    };
    const run = { ...this.run, onAgeRead };
    const exposures: unknown[] = [];
    for (let age = 0; age < ages; age++) {
      const context = cloudContext(run, after, { ...cloud, age, left: cloud.left - age });
      for (const figure of figures) exposures.push(exposureOf(run, figure, context));
    }
    return exposures;
  }
}

/** A blast, in order: each figure, the aftermath, the moves, the walls and the cloud. */
export function detonate(run: Run, world: World, grenade: Grenade): World {
  const { log } = run;
  const plan = new BlastPlan(run, world, grenade);
  run.onDetonation?.(grenade, world.round);
  if (log) {
    const silent = { ...groundContext(run, world, grenade), log: undefined };
    const isReached = (figure: WorldFigure): boolean =>
      exposureOf(run, figure, silent) !== undefined;
    tellDetonation(log, world, grenade, plan.zones(), isReached);
  }

  const links = plan.links();
  const effects = new Effects(run, world, grenade);
  effects.reachAll((figure) => plan.exposureOf(figure));
  for (const { from, to } of links) {
    const [source, figure] = [effects.figures[from], effects.figures[to]] as [
      WorldFigure,
      WorldFigure,
    ];
    log?.about(figure.id);
    log?.headWith({
      type: "aftermath",
      text: `In reach of ${source.id}.`,
      figure: figure.id,
      data: { from: source.id },
    });
    effects.apply(to, plan.aftermathOf(run, figure, source));
    log?.headWith(undefined);
  }
  const struck = effects.finish();
  const board = breach(run, world.board, plan.walls());
  const cloud = plan.cloud(run);
  if (cloud === undefined) return board === world.board ? struck : worldWith(struck, { board });
  if (log) tellCloud(log, world, grenade, cloud);
  return worldWith(struck, { board, clouds: [...struck.clouds, plan.formed(cloud)] });
}

import { topOf } from "../geometry/height.js";
import type { Obstacle } from "../geometry/obstacle.js";
import { distance, nearestOn, type Point, within } from "../geometry/point.js";
import type { SceneBoard } from "../geometry/scene-board.js";
import { tellWallEffect, wallName } from "../result/tell.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { affectContext, groundContext } from "../runner/context.js";
import { inStage } from "../runner/guard.js";
import type { Grenade, Rules, Run, World } from "../runner/world.js";
import type { Breakable, WallEffect } from "./rule.js";

export interface WallExposure {
  /** Its place in the scene's `walls`. */
  readonly wall: number;
  readonly target: Breakable;
  readonly exposure: unknown;
}

export function breakableWalls(
  { blast: { breach } }: Ruleset,
  board: SceneBoard,
): Rules["breakable"] {
  if (breach === undefined) return [];
  const pieces = new Map<number, number[]>();
  board.obstacles.forEach(({ wall, stats, kind }, place) => {
    if (wall === undefined || (stats === undefined && !breach.kinds?.includes(kind))) return;
    pieces.set(wall, [...(pieces.get(wall) ?? []), place]);
  });
  return [...pieces].sort(([a], [b]) => a - b).map(([, places]) => places);
}

/** The walls that a blast reaches, in the scene's order. */
export function wallExposures(run: Run, world: World, grenade: Grenade): WallExposure[] {
  const { ruleset, breakable } = run.rules;
  if (breakable.length === 0) return [];
  const { at } = grenade;
  const board = world.board.seenFrom({ grenade });
  const context = groundContext(run, world, grenade);
  return breakable.flatMap((places) => {
    const pieces = places.map((place) => board.obstacles[place] as Obstacle);
    const { wall = 0, kind, stats, damage = 0, open, broken } = pieces[0] as Obstacle;
    if (broken) return [];
    const nearest = pieces
      .map(({ from, to }) => nearestOn(from, to, at))
      .reduce((best: Point, point) => (distance(at, point) < distance(at, best) ? point : best));
    // The line ends on the wall itself, which is no shield to itself.
    if (!within(distance(at, nearest), board.clearFor("blast", at, nearest))) return [];
    const target = { kind, stats, damage };
    const top = topOf(pieces[0] as Obstacle, nearest, board);
    const elevation = Math.min(top, Math.max(board.elevationAt(nearest), grenade.elevation));
    const exposure = inStage(run, "blast.breach.expose", () =>
      ruleset.blast.breach?.expose({ ...target, open, nearest, elevation }, context),
    );
    return exposure === undefined || exposure === null ? [] : { wall, target, exposure };
  });
}

export function wallEffectOf(
  run: Run,
  board: SceneBoard,
  { wall, target, exposure }: WallExposure,
  shared: unknown,
): WallEffect | undefined {
  const { log, rules } = run;
  log?.about(undefined);
  log?.headWith({
    type: "note",
    text: `The blast reaches the ${wallName(board, wall)}.`,
    data: {},
  });
  const effect = inStage(run, "blast.breach.affect", () =>
    rules.ruleset.blast.breach?.affect(target, exposure, affectContext(run, shared)),
  );
  log?.headWith(undefined);
  return effect;
}

export function withWallEffect(
  { log }: Run,
  before: SceneBoard,
  { wall, target }: WallExposure,
  { damage = 0, broken = false }: WallEffect = {},
): SceneBoard {
  if (damage === 0 && !broken) return before;
  const board = before.withWalls([wall], { damage: target.damage + damage, broken });
  if (log) tellWallEffect(log, board, wall, damage);
  return board;
}

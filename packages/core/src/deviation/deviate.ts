import { kept, samePoint } from "../geometry/point.js";
import { changed } from "../json.js";
import { tellFlight } from "../result/tell.js";
import { crowdContext } from "../runner/context.js";
import { inStage } from "../runner/guard.js";
import type { GrenadeStep, Moment } from "../runner/moment.js";
import type { Run, World } from "../runner/world.js";
import { struck } from "./strike.js";

export function deviate(run: Run, world: World, step: GrenadeStep): Moment {
  const { ruleset } = run.rules;
  const { grenade, next } = step;
  run.log?.about(grenade.by?.id);
  const landing = ruleset.deviation
    ? inStage(run, "deviation", () => ruleset.deviation?.(crowdContext(run, world, grenade)))
    : undefined;
  const end = kept(landing?.at ?? grenade.aim);
  const isHit = landing?.onTarget ?? samePoint(end, grenade.aim);
  const at = (landing?.missed ?? !isHit) ? struck(run, world, grenade, end) : end;
  const fuse = landing?.fuse ?? step.fuse;
  const ground = world.board.elevationAt(at);
  // What is aimed at a flier falls, unless it goes off as it gets there.
  const isAloft =
    fuse === 0 &&
    (isHit || samePoint(at, grenade.aim)) &&
    grenade.elevation > world.board.elevationAt(grenade.aim);
  const elevation =
    (at === end ? landing?.elevation : undefined) ?? (isAloft ? grenade.elevation : ground);
  const landed = changed(grenade, {
    at,
    elevation: Math.max(ground, elevation),
    carry: landing?.carry === undefined ? grenade.carry : landing.carry,
    onTarget: grenade.onTarget && isHit && at === end,
  });
  if (run.log) tellFlight(run.log, world, landed, landing?.onTarget === false);
  return { world, step: { type: fuse > 0 ? "react" : "intercept", grenade: landed, fuse, next } };
}

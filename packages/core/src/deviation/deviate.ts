import { kept, samePoint } from "../geometry/point.js";
import { tellFlight } from "../result/tell.js";
import { crowdContext } from "../runner/context.js";
import { inStage } from "../runner/guard.js";
import type { GrenadeStep, Moment } from "../runner/moment.js";
import { grenadeWith } from "../runner/revise.js";
import type { Run, World } from "../runner/world.js";

export function deviate(run: Run, world: World, step: GrenadeStep): Moment {
  const { ruleset } = run.rules;
  const { grenade, next } = step;
  run.log?.about(grenade.by?.id);
  const landing = ruleset.deviation
    ? inStage(run, "deviation", () => ruleset.deviation?.(crowdContext(run, world, grenade)))
    : undefined;
  const at = kept(landing?.at ?? grenade.aim);
  const landed = grenadeWith(grenade, {
    at,
    carry: landing?.carry === undefined ? grenade.carry : landing.carry,
    onTarget: grenade.onTarget && (landing?.onTarget ?? samePoint(at, grenade.aim)),
  });
  const fuse = landing?.fuse ?? step.fuse;
  if (run.log) tellFlight(run.log, world, landed, landing?.onTarget === false);
  return { world, step: { type: fuse > 0 ? "react" : "intercept", grenade: landed, fuse, next } };
}

import { tellDetonation } from "../result/tell.js";
import { groundContext } from "../runner/context.js";
import { inStage } from "../runner/guard.js";
import type { Grenade, Run, World, WorldFigure } from "../runner/world.js";
import { exposureOf } from "./effects.js";
import { blastOf, PHASES, type Phase } from "./phases.js";
import type { Zone } from "./rule.js";

const IN_ORDER: readonly Phase[] = Object.values(PHASES);

/** Plays a blast: each phase in order, and each of its parts in turn. */
export function detonate(run: Run, world: World, grenade: Grenade): World {
  run.onDetonation?.(grenade, world.round);
  if (run.log) {
    const silent = { ...groundContext(run, world, grenade), log: undefined };
    const isReached = (figure: WorldFigure): boolean =>
      exposureOf(run, figure, silent) !== undefined;
    tellDetonation(run.log, world, grenade, zonesOf(run, world, grenade), isReached);
  }
  let blast = blastOf(run, world, grenade);
  for (const phase of IN_ORDER)
    phase.eachPart(run, blast, (part) => {
      blast = phase.apply(run, blast, part, phase.roll(run, blast, part));
    });
  return blast.world;
}

/** The areas to draw around a grenade. */
export function zonesOf(run: Run, world: World, grenade: Grenade): readonly Zone[] {
  const { blast } = run.rules.ruleset;
  return inStage(run, "blast.reach", () => blast.reach?.(groundContext(run, world, grenade)) ?? []);
}

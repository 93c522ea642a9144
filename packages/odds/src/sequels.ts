import type { BlastPlan, World } from "@lobber/core/runner";
import { FLIGHT_STEPS } from "./detonations.js";
import { forEach } from "./distribution.js";
import type { Enumerator, Remembered } from "./enumerator.js";

/** The chance that a blast breaks each wall that it may, by the wall's place in the scene's list. */
export function breakages(enumerator: Enumerator, plan: BlastPlan): [wall: number, p: number][] {
  const { rules, cache } = enumerator;
  const { breach } = rules.ruleset.blast;
  if (breach === undefined) return [];
  return plan.walls().flatMap((exposed): [number, number][] => {
    const work = (): number => {
      const { values, weights } = enumerator.merged((run) =>
        Boolean(plan.wallEffectOf(run, exposed)?.broken),
      );
      return values.includes(false) ? (weights[values.indexOf(true)] ?? 0) : 1;
    };
    const key = [exposed.target, exposed.exposure, rules.options];
    const p = enumerator.recall(cache.tableOf<Remembered<number>>(breach), key, work, () => 1);
    return p > 0 ? [[exposed.wall, p]] : [];
  });
}

/**
 * Each world that a blast can leave, figures aside. Only a cloud can pass through a wall that the
 * blast has broken, so without one the walls make no branches.
 */
export function sequels(
  enumerator: Enumerator,
  plan: BlastPlan,
  breaks: readonly (readonly [wall: number, p: number])[],
): [after: World, weight: number][] {
  const { world, grenade } = plan;
  if (enumerator.rules.ruleset.blast.linger === undefined) return [[world, 1]];
  const all: [World, number][] = [];
  forEach(
    enumerator.merged((run) => plan.cloud(run)),
    (cloud, weight) => {
      if (cloud === undefined) {
        all.push([world, weight]);
        return;
      }
      let branches: [World, number][] = [
        [{ ...world, clouds: [plan.formed(cloud)], spent: [grenade] }, weight],
      ];
      for (const [wall, p] of breaks) {
        enumerator.budget.spend(branches.length * (FLIGHT_STEPS + world.board.obstacles.length));
        branches = branches.flatMap(([whole, reached]): [World, number][] => {
          const broken = { ...whole, board: whole.board.withWalls([wall], { broken: true }) };
          return p === 1
            ? [[broken, reached]]
            : [
                [broken, reached * p],
                [whole, reached * (1 - p)],
              ];
        });
      }
      for (const branch of branches) all.push(branch);
    },
  );
  return all;
}

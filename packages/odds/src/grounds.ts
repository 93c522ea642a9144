import { type Blast, PHASES, type Phase, type Run } from "@lobber/core/runner";
import { FLIGHT_STEPS } from "./detonations.js";
import { CERTAINLY_NONE, type Distribution, forEach } from "./distribution.js";
import type { Enumerator, Remembered } from "./enumerator.js";

// The phases of a blast that are about no figure: its shared roll, the walls and its cloud.

const { shared, walls, cloud } = PHASES;

export function partsOf<Part>(phase: Phase<Part>, run: Run, blast: Blast): Part[] {
  const parts: Part[] = [];
  phase.eachPart(run, blast, (part) => parts.push(part));
  return parts;
}

/** All that the roll that serves everyone can come to. */
export function sharedRolls(enumerator: Enumerator, blast: Blast): Distribution<unknown> {
  const [what] = partsOf(shared, enumerator.still, blast);
  return what === undefined ? CERTAINLY_NONE : results(enumerator, shared, blast, what, what);
}

/** The chance that a blast breaks each wall that it may, by the wall's place in the scene's list. */
export function breakages(
  enumerator: Enumerator,
  blast: Blast,
  rolls: Distribution<unknown>,
): [wall: number, p: number][] {
  return partsOf(walls, enumerator.still, blast).map((part) => {
    let [breaks, holds] = [0, 0];
    forEach(rolls, (rolled, share) =>
      forEach(wallEffects(enumerator, { ...blast, shared: rolled }, part), (effect, weight) => {
        if (effect?.broken) breaks += share * weight;
        else holds += share * weight;
      }),
    );
    return [part.wall, holds === 0 ? 1 : breaks];
  });
}

/** Each cloud that a blast can leave. None is `undefined`. */
export function cloudsOf(
  enumerator: Enumerator,
  blast: Blast,
): Distribution<Rolled<typeof PHASES.cloud>> {
  if (partsOf(cloud, enumerator.still, blast).length === 0) return CERTAINLY_NONE;
  return enumerator.merged((run) => cloud.roll(run, blast, null));
}

/**
 * Each way that a blast can leave the walls and the air, with the figures still as they were. Only a
 * cloud ever looks at the walls again, so without one they make no branches.
 */
export function groundsOf(
  enumerator: Enumerator,
  blast: Blast,
  left: Rolled<typeof PHASES.cloud>,
): [after: Blast, weight: number][] {
  if (left === undefined) return [[blast, 1]];
  const { still, budget } = enumerator;
  let branches: [Blast, number][] = [[cloud.apply(still, blast, null, left), 1]];
  for (const part of partsOf(walls, still, blast)) {
    const { values, weights } = wallEffects(enumerator, blast, part);
    const steps = FLIGHT_STEPS + blast.world.board.obstacles.length;
    budget.spend(branches.length * values.length * steps);
    branches = branches.flatMap(([before, reached]) =>
      values.map((effect, i): [Blast, number] => [
        walls.apply(still, before, part, effect),
        reached * (weights[i] as number),
      ]),
    );
  }
  return branches;
}

type Rolled<P> = P extends Phase<infer _Part, infer R> ? R : never;

function wallEffects(
  enumerator: Enumerator,
  blast: Blast,
  part: Parameters<typeof PHASES.walls.roll>[2],
): Distribution<Rolled<typeof PHASES.walls>> {
  return results(enumerator, walls, blast, part, [part.target, part.exposure, blast.shared]);
}

/** All that a phase can roll for one part. They are remembered by `key`, which is all that its dice see. */
function results<Part, R>(
  enumerator: Enumerator,
  phase: Phase<Part, R>,
  blast: Blast,
  part: Part,
  key: unknown,
): Distribution<R> {
  const { rules, cache } = enumerator;
  return enumerator.recall(
    cache.tableOf<Remembered<Distribution<R>>>(rules.ruleset.blast),
    [phase.about, key, rules.options],
    () => enumerator.merged((run) => phase.roll(run, blast, part)),
    ({ values }) => values.length,
  );
}

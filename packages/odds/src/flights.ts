import { LobberError } from "@lobber/core";
import {
  advanceFlight,
  endlessReturns,
  excuseFor,
  type Flight,
  type Game,
  isPending,
  LIMITS,
  launch,
  type Run,
  skipTo,
  type ThrowOrder,
  type World,
} from "@lobber/core/internal";
import { NotExact } from "./budget.js";
import { type Distribution, Merger } from "./distribution.js";
import type { Enumerator } from "./enumerator.js";
import type { Pace } from "./pace.js";

/** The flight of the only grenade in play. */
export interface Solo {
  readonly flight: Flight;
  /** Whether its fuse has run, so that it goes off as a round ends and not within one. */
  readonly roundIsEnding: boolean;
}

/** The game's throw, if it is the only thing that will happen. */
export function soleThrow({ actions, world }: Game): ThrowOrder | undefined {
  const [action] = actions;
  if (actions.length !== 1 || action?.type !== "throw" || isPending(world)) return undefined;
  return excuseFor(world, action) === undefined ? action : undefined;
}

/** Runs the next stage. With nothing else in play, a burning fuse only lets the rounds go by. */
function advanceSolo(run: Run, { flight, roundIsEnding }: Solo): Solo {
  if (flight.stage !== "fuse") return { flight: advanceFlight(run, flight), roundIsEnding };
  const world = skipTo(run.rules, flight.world, flight.world.round + flight.fuse - 1);
  return {
    flight: advanceFlight(run, { stage: "intercept", world, grenade: flight.grenade, fuse: 0 }),
    roundIsEnding: true,
  };
}

const MOST_STAGES = 3 * LIMITS.returns;

/** Follows one throw to the moment of its blast. */
export function flySolo(run: Run, world: World, order: ThrowOrder): Solo {
  let solo: Solo = { flight: launch(run, world, order), roundIsEnding: false };
  for (let stages = 0; solo.flight.stage !== "blast"; stages++) {
    if (stages > MOST_STAGES) throw endlessReturns(run);
    solo = advanceSolo(run, solo);
  }
  return solo;
}

/** Every way that a throw can come to its blast. Flights that become equal go on as one. */
export async function allFlights(
  enumerator: Enumerator,
  world: World,
  order: ThrowOrder,
  pace: Pace,
): Promise<Distribution<Solo>> {
  const ready: { values: Solo[]; weights: number[] } = { values: [], weights: [] };
  let flying = new Merger<Solo>();
  const add = (solo: Solo, weight: number): void =>
    flying.add(solo, weight, keyOf(solo, world, order));

  const forksBefore = enumerator.forks;
  try {
    enumerator.each(
      (run) => launch(run, world, order),
      (flight, weight) => add({ flight, roundIsEnding: false }, weight),
    );
  } catch (error) {
    // A refusal that only some dice lead to is for sampling to weigh.
    throw error instanceof LobberError && error.kind === "refusal" && enumerator.forks > forksBefore
      ? new NotExact()
      : error;
  }

  for (let stages = 0; flying.values.length > 0; stages++) {
    if (stages > MOST_STAGES) throw new NotExact();
    const { values, weights } = flying;
    flying = new Merger();
    for (let i = 0; i < values.length; i++) {
      const [solo, reached] = [values[i] as Solo, weights[i] as number];
      if (solo.flight.stage === "blast") {
        ready.values.push(solo);
        ready.weights.push(reached);
        continue;
      }
      enumerator.budget.beginPiece();
      enumerator.budget.spend(FLIGHT_STEPS);
      enumerator.each(
        (run) => advanceSolo(run, solo),
        (next, weight) => add(next, reached * weight),
      );
      if (i % 16 === 0 && pace.isDue) await pace.breathe(0);
    }
  }
  return ready;
}

/** A stage of a flight costs about this many steps, in time and in the memory that it holds. */
const FLIGHT_STEPS = 50;

/** All that can differ between two flights of one throw. */
function keyOf({ flight, roundIsEnding }: Solo, start: World, order: ThrowOrder): unknown {
  const { stage, fuse, grenade, world } = flight;
  const changes =
    world.figures === start.figures
      ? undefined
      : world.figures.flatMap((figure, i) =>
          figure === start.figures[i] ? [] : [i, figure.at, figure.posture, figure.state],
        );
  const { by, from, aim, at, carry, declared } = grenade;
  return [
    at,
    carry,
    stage,
    fuse,
    roundIsEnding,
    world.round,
    by?.id,
    from,
    aim,
    declared === order.declared,
    changes,
  ];
}

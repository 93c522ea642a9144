import { formatCount } from "../format.js";
import { detonate, effectOf, strike, subjectOf, suffer } from "./blast.js";
import { type Flight, fly } from "./flight.js";
import { lapse } from "./status.js";
import type { Fighter, Grenade, Rules, Run, World } from "./world.js";

/** Follows a flight, and either sets the grenade off or leaves it live. */
export function land(run: Run, start: Flight, roundIsEnding: boolean): World {
  const { stage, world, grenade, fuse } = fly(run, start);
  if (stage === "blast") return detonate(run, world, grenade);
  if (roundIsEnding && fuse === 1) return goOff(run, world, grenade);
  const due = world.round + fuse - 1;
  run.log?.about(undefined);
  run.log?.add(
    "fuse",
    `It is live for ${formatCount(fuse, "round")}, and goes off as round ${due} ends.`,
    { due },
  );
  return { ...world, live: [...world.live, { grenade, due }] };
}

function goOff(run: Run, world: World, grenade: Grenade): World {
  return land(run, { stage: "intercept", world, grenade, fuse: 0 }, true);
}

/** Whether anything is still to happen as rounds pass. */
export function isPending(world: World): boolean {
  return (
    world.live.length > 0 ||
    world.clouds.length > 0 ||
    world.figures.some(({ state }) => state.later.length > 0)
  );
}

/** Ends rounds in which nothing falls due, until `round` has begun. */
export function skipTo(rules: Rules, world: World, round: number): World {
  if (round <= world.round) return world;
  const figures = world.figures.map((figure) => lapse(figure, round - 1, rules.ruleset));
  const changed = figures.some((figure, index) => figure !== world.figures[index]);
  return { ...world, round, figures: changed ? figures : world.figures };
}

/** The next round at whose end something falls due. */
export function nextDue(world: World): number {
  if (world.clouds.length > 0) return world.round;
  let next = Infinity;
  for (const { due } of world.live) next = Math.min(next, due);
  for (const { state } of world.figures)
    for (const { round } of state.later) next = Math.min(next, round);
  return Math.max(next, world.round);
}

/** Ends rounds until `round` has begun. */
export function waitUntil(run: Run, start: World, round: number): World {
  let world = start;
  for (let due = nextDue(world); due < round; due = nextDue(world))
    world = endRound(run, skipTo(run.rules, world, due));
  return skipTo(run.rules, world, round);
}

/** Resolves what falls due, in the order in which it was thrown; then conditions lapse. */
export function endRound(run: Run, start: World): World {
  const { round } = start;
  const due: { order: number; resolve: (world: World) => World }[] = [];
  for (const entry of start.live) {
    if (entry.due > round) continue;
    const without = (world: World): World => ({
      ...world,
      live: world.live.filter((other) => other !== entry),
    });
    due.push({
      order: entry.grenade.order,
      resolve: (world) => goOff(run, without(world), entry.grenade),
    });
  }
  for (const entry of start.clouds) {
    const aged =
      entry.cloud.rounds > 1
        ? [{ ...entry, cloud: { ...entry.cloud, rounds: entry.cloud.rounds - 1 } }]
        : [];
    const older = (world: World): World => ({
      ...world,
      clouds: world.clouds.flatMap((other) => (other === entry ? aged : other)),
    });
    due.push({
      order: entry.grenade.order,
      resolve: (world) => strike(run, older(world), entry.grenade, true),
    });
  }
  const orders = start.figures.flatMap(({ state }) =>
    state.later.filter((pending) => pending.round <= round).map(({ order }) => order),
  );
  for (const order of new Set(orders))
    due.push({ order, resolve: (world) => sufferLater(run, world, order) });

  run.log?.headWith({ type: "round", text: `Round ${round} ends.`, data: { round } });
  const ended = due
    .sort((a, b) => a.order - b.order)
    .reduce((world, { resolve }) => resolve(world), start);
  run.log?.headWith(undefined);
  return skipTo(run.rules, ended, round + 1);
}

function sufferLater(run: Run, world: World, order: number): World {
  const figures = world.figures.map((start) => {
    const due = start.state.later.filter(
      (pending) => pending.order === order && pending.round <= world.round,
    );
    if (due.length === 0) return start;
    run.log?.about(start.id);
    let figure: Fighter = {
      ...start,
      state: {
        ...start.state,
        later: start.state.later.filter((pending) => !due.includes(pending)),
      },
    };
    for (const { exposure } of due) {
      if (figure.state.outcome !== "dead")
        figure = suffer(
          run,
          figure,
          effectOf(run, subjectOf(figure), exposure),
          world.round,
          order,
        );
    }
    return figure;
  });
  run.log?.about(undefined);
  return { ...world, figures };
}

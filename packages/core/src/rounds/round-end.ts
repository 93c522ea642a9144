import { Effects, effectOf, exposureOf, upkeepOf } from "../blast/effects.js";
import { inOrder } from "../json.js";
import { cloudContext } from "../runner/context.js";
import type { Moment, Step } from "../runner/moment.js";
import { figureWith, worldWith } from "../runner/revise.js";
import { lapse, mayLapse } from "../runner/status.js";
import type { LiveCloud, Pending, Rules, Run, World, WorldFigure } from "../runner/world.js";

// The end of a round: early effects, each live grenade's tick, what falls due, upkeep, and the close.

const needsUpkeep = ({ state }: WorldFigure): boolean =>
  state.conditions.length > 0 && state.outcome !== "dead";

/** The next round at whose end anything happens. */
export function nextBusyRound({ ruleset }: Rules, world: World): number {
  const isBusy =
    world.clouds.length > 0 ||
    (ruleset.tick !== undefined && world.live.length > 0) ||
    (ruleset.upkeep !== undefined && world.figures.some(needsUpkeep));
  return isBusy ? world.round : nextDue(world);
}

/** The next round at whose end a grenade goes off or a later effect acts. */
export function nextDue(world: World): number {
  let next = Infinity;
  for (const { due } of world.live) next = Math.min(next, due);
  for (const { state } of world.figures)
    for (const { round } of state.later) next = Math.min(next, round);
  return Math.max(next, world.round);
}

/** Ends rounds in which nothing happens, until `round` has begun. */
export function skipTo(rules: Rules, world: World, round: number): World {
  if (round <= world.round) return world;
  const figures = world.figures.some(mayLapse)
    ? world.figures.map((figure) => lapse(figure, round - 1, rules.ruleset))
    : world.figures;
  return worldWith(world, { round, figures });
}

export function beginRoundEnd(
  run: Run,
  world: World,
  waited: boolean,
  next: Step | undefined,
): Moment {
  const { ruleset } = run.rules;
  const { round } = world;
  run.log?.headWith({ type: "round", text: `Round ${round} ends.`, data: { round } });
  // The chain is built from its last step back to its first.
  let step: Step = { type: "close", next };
  if (ruleset.upkeep && world.figures.some(needsUpkeep)) {
    const figures = world.figures.filter(needsUpkeep).map(({ id }) => id);
    step = { type: "upkeep", figures, waited, next: step };
  }
  step = { type: "due", next: step };
  if (ruleset.tick && world.live.length > 0) {
    const live = inOrder(world.live, ({ grenade }) => grenade.order);
    step = { type: "tick", live, moved: [], next: step };
  }
  for (const order of inOrder(ordersDue(world, true), (order) => -order))
    step = { type: "later", order, early: true, next: step };
  return { world, step };
}

const isDue = (pending: Pending, round: number, early: boolean): boolean =>
  pending.round <= round && (pending.early ?? false) === early;

/** The throws whose later effects act now. */
function ordersDue({ figures, round }: World, early: boolean): number[] {
  const orders: number[] = [];
  for (const { state } of figures)
    for (const pending of state.later)
      if (isDue(pending, round, early) && !orders.includes(pending.order))
        orders.push(pending.order);
  return orders;
}

/** Lines up what falls due, in the order in which it was thrown. */
export function lineUpDue(world: World, last: Step | undefined): Moment {
  const due: [order: number, (next: Step | undefined) => Step][] = [];
  for (const live of world.live)
    if (live.due <= world.round)
      due.push([live.grenade.order, (next) => ({ type: "goOff", live, next })]);
  for (const cloud of world.clouds)
    due.push([cloud.grenade.order, (next) => ({ type: "cloud", cloud, next })]);
  for (const order of ordersDue(world, false))
    due.push([order, (next) => ({ type: "later", order, early: false, next })]);
  const step = inOrder(due, ([order]) => order).reduceRight(
    (next: Step | undefined, [, before]) => before(next),
    last,
  );
  return { world, step };
}

export function aged({ grenade, cloud, age, left }: LiveCloud, rounds: number): LiveCloud {
  return { grenade, cloud, age: age + rounds, left: left - rounds };
}

export function linger(run: Run, world: World, live: LiveCloud): World {
  const clouds = world.clouds
    .map((other) => (other === live ? aged(live, 1) : other))
    .filter(({ left }) => left > 0);
  run.log?.resolving(live.grenade.by?.id);
  const effects = new Effects(run, worldWith(world, { clouds }), live.grenade);
  const context = cloudContext(run, world, live);
  effects.reachAll((figure) => exposureOf(run, figure, context));
  return effects.finish();
}

export function sufferLater(run: Run, world: World, order: number, early: boolean): World {
  const grenade = world.spent.find((spent) => spent.order === order);
  const effects = new Effects(run, world, grenade, order);
  const { figures } = effects;
  run.log?.resolving(grenade?.by?.id);
  world.figures.forEach((figure, place) => {
    const { state } = figure;
    const due = state.later.filter((one) => one.order === order && isDue(one, world.round, early));
    if (due.length === 0) return;
    run.log?.about(figure.id);
    figures[place] = figureWith(figure, {
      state: { ...state, later: state.later.filter((one) => !due.includes(one)) },
    });
    for (const { exposure } of due) {
      const now = figures[place] as WorldFigure;
      if (now.state.outcome !== "dead") effects.apply(place, effectOf(run, now, exposure));
    }
  });
  return effects.finish();
}

export function upkeep(run: Run, world: World, ids: readonly string[], waited: boolean): World {
  const effects = new Effects(run, world, undefined);
  run.log?.resolving(undefined);
  world.figures.forEach((figure, place) => {
    if (!needsUpkeep(figure) || !ids.includes(figure.id)) return;
    run.log?.about(figure.id);
    effects.apply(place, upkeepOf(run, figure, waited));
  });
  return effects.finish();
}

/** Conditions lapse, and the next round begins. */
export function close(run: Run, ended: World): World {
  run.log?.headWith(undefined);
  const world = skipTo(run.rules, ended, ended.round + 1);
  if (world.spent.length === 0) return world;
  const orders = new Set(
    world.figures.flatMap(({ state }) => state.later.map(({ order }) => order)),
  );
  return worldWith(world, { spent: world.spent.filter(({ order }) => orders.has(order)) });
}

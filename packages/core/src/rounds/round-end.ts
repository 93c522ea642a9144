import {
  afterMoves,
  effectOf,
  effectsIn,
  exposureOf,
  upkeepOf,
  withEffect,
} from "../blast/effects.js";
import { mayTick } from "../fuse/burn.js";
import { changed, inOrder } from "../json.js";
import { cloudContext } from "../runner/context.js";
import type { Moment, Step } from "../runner/moment.js";
import { lapse, mayLapse } from "../runner/status.js";
import type { LiveCloud, Pending, Rules, Run, World, WorldFigure } from "../runner/world.js";

// The end of a round: early effects, each live grenade's tick, what falls due, upkeep, and the close.

const needsUpkeep = ({ state }: WorldFigure): boolean =>
  state.conditions.length > 0 && state.outcome !== "dead";

/** The next round at whose end anything happens. */
export function nextBusyRound(run: Run, world: World): number {
  const { ruleset } = run.rules;
  const isBusy =
    world.clouds.length > 0 ||
    mayTick(run, world) ||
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
  return changed(world, { round, figures });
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
  let effects = effectsIn(changed(world, { clouds }), live.grenade);
  const context = cloudContext(run, world, live);
  world.figures.forEach((figure, place) => {
    run.log?.about(figure.id);
    const exposure = exposureOf(run, figure, context);
    if (exposure !== undefined)
      effects = withEffect(run, effects, place, effectOf(run, figure, exposure));
  });
  return afterMoves(run, effects);
}

export function sufferLater(run: Run, world: World, order: number, early: boolean): World {
  const grenade = world.spent.find((spent) => spent.order === order);
  const isNow = (one: Pending): boolean => one.order === order && isDue(one, world.round, early);
  const figures = world.figures.map((figure) => {
    const { state } = figure;
    if (!state.later.some(isNow)) return figure;
    return changed(figure, {
      state: { ...state, later: state.later.filter((one) => !isNow(one)) },
    });
  });
  let effects = effectsIn(changed(world, { figures }), grenade, order);
  run.log?.resolving(grenade?.by?.id);
  world.figures.forEach(({ id, state }, place) => {
    run.log?.about(id);
    for (const { exposure } of state.later.filter(isNow)) {
      const now = effects.world.figures[place] as WorldFigure;
      if (now.state.outcome !== "dead")
        effects = withEffect(run, effects, place, effectOf(run, now, exposure));
    }
  });
  return afterMoves(run, effects);
}

export function upkeep(run: Run, world: World, ids: readonly string[], waited: boolean): World {
  let effects = effectsIn(world, undefined);
  run.log?.resolving(undefined);
  world.figures.forEach((figure, place) => {
    if (!needsUpkeep(figure) || !ids.includes(figure.id)) return;
    run.log?.about(figure.id);
    effects = withEffect(run, effects, place, upkeepOf(run, figure, waited));
  });
  return afterMoves(run, effects);
}

/** Conditions lapse, and the next round begins. */
export function close(run: Run, ended: World): World {
  run.log?.headWith(undefined);
  const world = skipTo(run.rules, ended, ended.round + 1);
  if (world.spent.length === 0) return world;
  const orders = new Set(
    world.figures.flatMap(({ state }) => state.later.map(({ order }) => order)),
  );
  return changed(world, { spent: world.spent.filter(({ order }) => orders.has(order)) });
}

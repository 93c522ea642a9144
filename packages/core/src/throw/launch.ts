import { zonesOf } from "../blast/detonate.js";
import { afterMoves, effectsIn, subjectOf, withEffect } from "../blast/effects.js";
import { lob } from "../blocks/lob.js";
import { offerStrike, strikes } from "../deviation/strike.js";
import { LobberError } from "../errors.js";
import { kept, type Point, samePoint } from "../geometry/point.js";
import type { SceneBoard } from "../geometry/scene-board.js";
import { changed, isFields } from "../json.js";
import { assumeKind } from "../result/assumptions.js";
import { tellThrow, tellWall } from "../result/tell.js";
import { boardFor, crowdContext } from "../runner/context.js";
import { chooseGrenade, type ThrowOrder } from "../runner/game.js";
import { guarded, inStage } from "../runner/guard.js";
import type { Moment, Step } from "../runner/moment.js";
import { snap } from "../runner/snap.js";
import {
  figureNamed,
  type Grenade,
  type Rules,
  type Run,
  type World,
  type WorldFigure,
} from "../runner/world.js";
import { isThroughOpening, noLine, windowsInTheWay } from "./line.js";
import type { Refusal } from "./rule.js";

/** Who sends a grenade off, and how. */
interface Sending {
  readonly thrower: WorldFigure | undefined;
  readonly target: WorldFigure | undefined;
  readonly returned: { readonly carry: unknown; readonly left: number } | undefined;
  readonly smash: boolean;
  /** For a placed grenade. */
  readonly fuse: number;
}

/** The grenade that an order calls for, before any rule has seen it. */
function ready(
  { rules }: Run,
  world: World,
  order: ThrowOrder,
): Pick<Sending, "thrower" | "target"> & { grenade: Grenade } {
  const target = typeof order.at === "string" ? figureNamed(world, order.at) : undefined;
  const aim = target?.at ?? snap(rules, world.board, order.at as Point);
  const thrower = order.placed || order.by === undefined ? undefined : figureNamed(world, order.by);
  const { name, card } = chooseGrenade(rules, order.grenade, order.declared, order.delivery);
  const grenade: Grenade = {
    order: world.thrown,
    name,
    card,
    declared: order.declared,
    delivery: order.delivery,
    by: thrower && { id: thrower.id, team: thrower.team },
    from: thrower?.at ?? aim,
    aim,
    at: aim,
    elevation: target?.elevation ?? world.board.elevationAt(aim),
    carry: undefined,
    onTarget: true,
  };
  return { grenade, thrower, target };
}

/** Where an order is really aimed, and how far its blast would reach. Nothing is thrown. */
export function preview(
  run: Run,
  world: World,
  order: ThrowOrder,
): { aim: Point; reach: number } | Refusal {
  const { grenade: held, ...people } = ready(run, world, order);
  const grenade = aimed(run, world, held, people);
  if ("refused" in grenade) return grenade;
  const zones = zonesOf(run, world, grenade);
  return { aim: grenade.aim, reach: Math.max(0, ...zones.map(({ radius }) => radius)) };
}

/** Throws or places a grenade. A refusal is raised as an error. */
export function launch(run: Run, before: World, order: ThrowOrder, next: Step | undefined): Moment {
  const { rules } = run;
  const world = changed(before, { thrown: before.thrown + 1 });
  const { grenade, thrower, target } = ready(run, world, order);
  const unable = thrower && inabilityOf(rules, thrower);
  if (unable) throw new LobberError("refusal", "unable", `${unable}, and cannot throw`);
  if (!isFields(order.declared) || order.declared.grenade === undefined)
    assumeKind(run, order.grenade);
  if (run.log) tellThrow(run.log, world, grenade, target?.id, false);

  const { deliveries = ["hand"], meta } = rules.ruleset;
  if (thrower && !deliveries.includes(order.delivery)) {
    const message = `${meta.title} has no ${order.delivery} delivery. It has: ${deliveries.join(", ")}.`;
    throw new LobberError("refusal", "no-such-delivery", message);
  }
  const { smash = false, fuse = 0 } = order;
  const sent = send(
    run,
    world,
    grenade,
    { thrower, target, returned: undefined, smash, fuse },
    next,
  );
  if (!("refused" in sent)) return sent;
  const { code, message: text, remedy } = sent.refused;
  throw new LobberError("refusal", code, { text, remedy });
}

/** "Ann is stunned", if the rules keep a figure from throwing. */
export function inabilityOf({ ruleset }: Rules, figure: WorldFigure): string | undefined {
  const reason =
    ruleset.unable && guarded(ruleset, "unable", () => ruleset.unable?.(subjectOf(figure)));
  return reason ? `${figure.id} ${reason}` : undefined;
}

/** Starts again at the throw, with nothing declared. If that is refused, it gives nothing. */
export function throwBack(
  run: Run,
  world: World,
  grenade: Grenade,
  back: { readonly thrower: WorldFigure; readonly aim: Point; readonly left: number },
  next: Step | undefined,
): Moment | undefined {
  const { rules, log } = run;
  const { thrower, left } = back;
  const aim = snap(rules, world.board, kept(back.aim));
  // A grenade that was declared in full is still that grenade.
  const inline = isFields(grenade.declared) ? grenade.declared.grenade : undefined;
  const again: Grenade = changed(grenade, {
    declared:
      inline === undefined
        ? rules.undeclared
        : { ...(rules.undeclared as object), grenade: inline },
    delivery: "hand",
    by: { id: thrower.id, team: thrower.team },
    from: thrower.at,
    aim,
    at: aim,
    elevation: world.board.elevationAt(aim),
    carry: undefined,
    onTarget: false,
  });
  if (log) tellThrow(log, world, again, undefined, true);
  const returned = { carry: grenade.carry, left };
  const sent = send(
    run,
    world,
    again,
    { thrower, target: undefined, returned, smash: false, fuse: 0 },
    next,
  );
  if (!("refused" in sent)) return sent;
  log?.warn(`It cannot be thrown back: ${sent.refused.message}.`);
  return undefined;
}

function send(
  run: Run,
  before: World,
  held: Grenade,
  { thrower, target, returned, smash, fuse }: Sending,
  next: Step | undefined,
): Moment | Refusal {
  const { ruleset } = run.rules;
  const grenade = aimed(run, before, held, { thrower, target });
  if ("refused" in grenade) return grenade;
  if (before.board.hasHeight && !ruleset.countsHeight)
    warn(
      run,
      `${ruleset.meta.title} does not count height: walls and ground shield, but its distances are flat.`,
    );
  if (thrower === undefined) {
    if (fuse === 0) return { world: before, step: { type: "intercept", grenade, fuse, next } };
    const lying = changed(grenade, { elevation: before.board.elevationAt(grenade.at) });
    return { world: before, step: { type: "react", grenade: lying, fuse, next } };
  }

  const seenIn = (world: World): SceneBoard => boardFor(world, grenade).thrownBy(thrower, target);
  const world = smash
    ? smashWindows(run, before, windowsInTheWay(seenIn(before), grenade))
    : before;
  const board = seenIn(world);
  const needsLine =
    ruleset.needsLine === undefined ||
    inStage(run, "needsLine", () => ruleset.needsLine?.(grenade.declared));
  const hasLine = board.isClear("grenade", grenade.from, grenade.aim);
  if (needsLine && !hasLine) return noLine(board, grenade, ruleset);

  const context = Object.assign(crowdContext(run, world, grenade), {
    board,
    thrower,
    target,
    returned,
  });
  if (!ruleset.countsHeight) warn(run, lob(context, "warned").warning);
  const thrown = inStage(run, "throw", () => ruleset.throw(context));
  if ("refused" in thrown) return thrown;
  warn(run, thrown.warning);
  if (!hasLine || isThroughOpening(board, grenade)) offerStrike(run);
  const aim = thrown.aim ? kept(thrown.aim) : grenade.aim;
  const carry = thrown.carry === undefined ? grenade.carry : thrown.carry;
  const moved = samePoint(aim, thrower.at) ? thrower.elevation : board.elevationAt(aim);
  const elevation = samePoint(aim, grenade.aim) ? grenade.elevation : (moved ?? 0);
  const flying = changed(grenade, { aim, at: aim, elevation, carry });
  const harmRadius = thrown.effect || strikes(run.rules) ? undefined : thrown.harmRadius;
  const step: Step = {
    type: "deviation",
    grenade: flying,
    fuse: thrown.fuse ?? 0,
    harmRadius,
    hit: thrown.hit,
    next,
  };
  if (!thrown.counters && !thrown.effect) return { world, step };
  const place = world.figures.indexOf(thrower);
  const { counters, effect } = thrown;
  const counted = withEffect(run, effectsIn(world, flying), place, counters && { counters });
  return { world: afterMoves(run, withEffect(run, counted, place, effect)), step };
}

/** The grenade, with the aim point that the ruleset makes of the one that was given. */
function aimed(
  run: Run,
  world: World,
  grenade: Grenade,
  people: Pick<Sending, "thrower" | "target">,
): Grenade | Refusal {
  const { ruleset } = run.rules;
  if (ruleset.aim === undefined) return grenade;
  const context = Object.assign(crowdContext(run, world, grenade), people);
  const chosen = inStage(run, "aim", () => ruleset.aim?.(context)) ?? { at: grenade.aim };
  if ("refused" in chosen) return chosen;
  const aim = kept(chosen.at);
  if (!samePoint(aim, grenade.aim))
    run.log?.note("The aim point moves to the nearest place that the rules allow.");
  return changed(grenade, {
    from: grenade.by ? grenade.from : aim,
    aim,
    at: aim,
    elevation:
      chosen.elevation ??
      (people.target?.flying ? grenade.elevation : world.board.elevationAt(aim)),
    carry: chosen.carry,
  });
}

function warn(run: Run, warning: string | undefined): void {
  if (warning === undefined) return;
  run.log?.warn(warning);
  run.onWarning?.(warning);
}

function smashWindows(run: Run, world: World, windows: readonly number[]): World {
  if (windows.length === 0) return world;
  const board = world.board.withWalls(windows, { open: true });
  if (run.log) for (const wall of windows) tellWall(run.log, board, wall, "is smashed");
  return changed(world, { board });
}

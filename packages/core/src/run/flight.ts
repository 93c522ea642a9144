import { LobberError } from "../errors.js";
import { formatPoint } from "../format.js";
import { kept, type Point } from "../geometry/point.js";
import { LIMITS } from "../limits.js";
import type { Landing, Reaction, Refusal, RulesetTypes, Thrown } from "../ruleset/stages.js";
import { isFields } from "../values.js";
import { contextFor } from "./context.js";
import { chooseGrenade, type ThrowOrder } from "./game.js";
import { inStage, inspectLanding, inspectReaction, inspectThrown, rulesetFault } from "./guard.js";
import { applyMoves } from "./moves.js";
import { snap } from "./snap.js";
import { tellFlight, tellThrow } from "./tell.js";
import {
  type Fighter,
  figureNamed,
  type Grenade,
  living,
  type Run,
  type World,
  withFigure,
} from "./world.js";

/**
 * A grenade on its way, as a value. Playing follows one such value to its end; exact odds follow
 * all of them at once, and merge those that are equal.
 */
export interface Flight {
  /** What comes next. A flight rests at `fuse`, until its time comes, and ends at `blast`. */
  readonly stage: "deviation" | "react" | "fuse" | "intercept" | "blast";
  readonly world: World;
  readonly grenade: Grenade;
  readonly fuse: number;
}

/** The throw stage. A refusal is raised as an error. */
export function launch(run: Run, before: World, order: ThrowOrder): Flight {
  const { rules } = run;
  const { title } = rules.ruleset.meta;
  const world = { ...before, thrown: before.thrown + 1 };
  const target = typeof order.at === "string" ? figureNamed(world, order.at) : undefined;
  const aim = target?.at ?? snap(rules, world.board, order.at as Point);
  const thrower = order.placed || order.by === undefined ? undefined : figureNamed(world, order.by);
  const grenade: Grenade = {
    order: world.thrown,
    ...chooseGrenade(rules, order.grenade, order.declared),
    declared: order.declared,
    delivery: order.delivery,
    by: thrower && { id: thrower.id, team: thrower.team },
    from: thrower?.at ?? aim,
    aim,
    at: aim,
    carry: undefined,
  };
  if (run.log) tellThrow(run.log, world, grenade, target?.id, false);
  if (thrower === undefined) return { stage: "intercept", world, grenade, fuse: 0 };

  const { deliveries = ["hand"] } = rules.ruleset;
  if (!deliveries.includes(order.delivery)) {
    const message = `${title} has no ${order.delivery} delivery. It has: ${deliveries.join(", ")}.`;
    throw new LobberError("refusal", "no-such-delivery", message);
  }
  const flight = release(run, world, grenade, thrower, target, undefined);
  if ("refused" in flight)
    throw new LobberError("refusal", flight.refused.code, flight.refused.message);
  return flight;
}

function release(
  run: Run,
  world: World,
  grenade: Grenade,
  thrower: Fighter,
  target: Fighter | undefined,
  returned: { carry: unknown } | undefined,
): Flight | Refusal {
  const { ruleset } = run.rules;
  const needsLine =
    ruleset.needsLine === undefined ||
    inStage(run, "needsLine", () => ruleset.needsLine?.(grenade.declared));
  const clearFor = needsLine
    ? world.board.clearFor("grenade", grenade.from, grenade.aim)
    : Infinity;
  if (clearFor !== Infinity) {
    const message = `${thrower.id} has no clear line to ${formatPoint(grenade.aim)}: it is blocked after ${world.board.describe(clearFor)}`;
    return { refused: { code: "no-line", message } };
  }
  const context = Object.assign(contextFor(run, world, grenade, living(world)), {
    thrower,
    target,
    returned,
  });
  const thrown: Thrown<RulesetTypes> | Refusal = inStage(
    run,
    "throw",
    () => ruleset.throw(context),
    inspectThrown,
  );
  if ("refused" in thrown) return thrown;
  const { state } = thrower;
  const aim = thrown.aim ? kept(thrown.aim) : grenade.aim;
  return {
    stage: "deviation",
    world: thrown.counters
      ? withFigure(world, {
          ...thrower,
          state: { ...state, counters: { ...state.counters, ...thrown.counters } },
        })
      : world,
    grenade: { ...grenade, aim, at: aim, carry: thrown.carry },
    fuse: thrown.fuse ?? 0,
  };
}

function isResting(flight: Flight): boolean {
  return flight.stage === "fuse" || flight.stage === "blast";
}

/** Runs the next stage of a flight that is not resting. */
export function advanceFlight(run: Run, flight: Flight): Flight {
  const { ruleset } = run.rules;
  const { world, grenade } = flight;
  const context = contextFor(run, world, grenade, living(world));
  if (flight.stage === "deviation") {
    run.log?.about(grenade.by?.id);
    const landing: Landing<RulesetTypes> = ruleset.deviation
      ? inStage(
          run,
          "deviation",
          () => ruleset.deviation?.(context) as Landing<RulesetTypes>,
          inspectLanding,
        )
      : { at: grenade.aim };
    const landed = {
      ...grenade,
      at: kept(landing.at),
      carry: landing.carry === undefined ? grenade.carry : landing.carry,
    };
    const fuse = landing.fuse ?? flight.fuse;
    if (run.log) tellFlight(run.log, world, landed);
    if (fuse > 0) return { stage: ruleset.react ? "react" : "fuse", world, grenade: landed, fuse };
    return { stage: ruleset.blast.intercept ? "intercept" : "blast", world, grenade: landed, fuse };
  }
  run.log?.about(undefined);
  const [stage, next] =
    flight.stage === "react" ? (["react", "fuse"] as const) : (["intercept", "blast"] as const);
  const code = (): Reaction<RulesetTypes> | undefined =>
    stage === "react" ? ruleset.react?.(context) : ruleset.blast.intercept?.(context);
  const reaction = inStage(run, stage, code, inspectReaction) ?? {};
  const stays: Flight = {
    stage: next,
    world: applyMoves(run, world, reaction.moves ?? [], stage),
    grenade: reaction.carry === undefined ? grenade : { ...grenade, carry: reaction.carry },
    fuse: flight.fuse,
  };
  return (reaction.throwBack && throwBack(run, stays, reaction.throwBack, stage)) ?? stays;
}

function throwBack(
  run: Run,
  { world, grenade }: Flight,
  back: { by: string; aim: Point },
  stage: string,
): Flight | undefined {
  const { rules, log } = run;
  const catcher = figureNamed(world, back.by);
  if (catcher === undefined)
    throw rulesetFault(rules.ruleset, stage, `it named "${back.by}", who is not in the scene`);
  const aim = snap(rules, world.board, kept(back.aim));
  // A grenade that was declared in full is still that grenade.
  const inline = isFields(grenade.declared) ? grenade.declared.grenade : undefined;
  const declared =
    inline === undefined ? rules.undeclared : { ...(rules.undeclared as object), grenade: inline };
  const by = { id: catcher.id, team: catcher.team };
  const again: Grenade = {
    ...grenade,
    declared,
    delivery: "hand",
    by,
    from: catcher.at,
    aim,
    at: aim,
    carry: undefined,
  };
  if (log) tellThrow(log, world, again, undefined, true);
  const flight = release(run, world, again, catcher, undefined, { carry: grenade.carry });
  if (!("refused" in flight)) return flight;
  log?.warn(`It cannot be thrown back: ${flight.refused.message}.`);
  return undefined;
}

export function endlessReturns(run: Pick<Run, "rules">): LobberError {
  return rulesetFault(run.rules.ruleset, "intercept", "the grenade is thrown back without end");
}

/** Follows a flight until it rests. */
export function fly(run: Run, start: Flight): Flight {
  let flight = start;
  for (let steps = 0; !isResting(flight); steps++) {
    if (steps > 3 * LIMITS.returns) throw endlessReturns(run);
    flight = advanceFlight(run, flight);
  }
  return flight;
}

import { formatCount } from "../format.js";
import { changed } from "../json.js";
import type { RulesetTypes } from "../ruleset/contexts.js";
import { STAGES, type StagePath } from "../ruleset/stage-table.js";
import { crowdContext } from "../runner/context.js";
import { blaming, inStage, rulesetFault } from "../runner/guard.js";
import {
  type GrenadeStep,
  isEnding,
  type Moment,
  type Step,
  type TickStep,
} from "../runner/moment.js";
import { applyMoves } from "../runner/moves.js";
import { figureNamed, type Grenade, type Run, type World } from "../runner/world.js";
import { throwBack } from "../throw/launch.js";
import type { IdleTick, Reaction } from "./rule.js";

// A grenade's steps from its landing until its blast.

/** It has landed with its fuse burning. Unless it is thrown back, it lies live. */
export function react(
  run: Run,
  before: World,
  { grenade: landed, fuse, next }: GrenadeStep,
): Moment {
  const { ruleset } = run.rules;
  run.log?.resolving(landed.by?.id);
  const reaction =
    ruleset.react &&
    inStage(run, "react", () => ruleset.react?.(crowdContext(run, before, landed, fuse)));
  const { world, grenade, returned } = follow(run, before, landed, fuse, reaction, "react", next);
  if (returned) return returned;
  if (fuse === 1 && isEnding(next))
    return { world, step: { type: "intercept", grenade, fuse: 0, next } };
  const due = world.round + fuse - 1;
  run.log?.about(undefined);
  run.log?.add(
    "fuse",
    `It is live for ${formatCount(isEnding(next) ? fuse - 1 : fuse, "round")}, and goes off as round ${due} ends.`,
    { due },
  );
  return { world: changed(world, { live: [...world.live, { grenade, due }] }), step: next };
}

/** Whether anyone may do anything about a live grenade as the present round ends. */
export function mayTick(run: Run, world: World): boolean {
  const rule: IdleTick | undefined = run.rules.ruleset.tick;
  if (rule === undefined) return false;
  return world.live.some(
    ({ grenade }) =>
      !blaming(run.rules.ruleset, "tick", () => rule.isIdle?.(crowdContext(run, world, grenade))),
  );
}

/** One round of one live grenade's fuse. */
export function tick(run: Run, before: World, step: TickStep): Moment {
  const live = step.live[0];
  if (live === undefined) return { world: before, step: step.next };
  const { ruleset } = run.rules;
  const left = Math.max(1, live.due - before.round + 1);
  run.log?.resolving(live.grenade.by?.id);
  const reaction = inStage(run, "tick", () =>
    ruleset.tick?.(crowdContext(run, before, live.grenade, left)),
  );
  const moves = reaction?.moves?.filter(({ figure }) => !step.moved.includes(figure)) ?? [];
  const moved = step.moved.concat(moves.map(({ figure }) => figure));
  const next = step.live.length > 1 ? { ...step, live: step.live.slice(1), moved } : step.next;
  if (reaction === undefined) return { world: before, step: next };

  const lifted = changed(before, { live: before.live.filter((other) => other !== live) });
  const { world, grenade, returned } = follow(
    run,
    lifted,
    live.grenade,
    left,
    { ...reaction, moves },
    "tick",
    next,
  );
  const lying = before.live.map((other) => (other === live ? { grenade, due: live.due } : other));
  return returned ?? { world: changed(world, { live: lying }), step: next };
}

/** The last moment before it goes off. */
export function intercept(run: Run, before: World, { grenade: lying, next }: GrenadeStep): Moment {
  const { blast } = run.rules.ruleset;
  run.log?.resolving(lying.by?.id);
  const reaction =
    blast.intercept &&
    inStage(run, "blast.intercept", () => blast.intercept?.(crowdContext(run, before, lying)));
  const { world, grenade, returned } = follow(
    run,
    before,
    lying,
    0,
    reaction,
    "blast.intercept",
    next,
  );
  if (returned || !reaction?.dud)
    return returned ?? { world, step: { type: "blast", grenade, fuse: 0, next } };
  run.log?.about(undefined);
  run.log?.add("dud", "It is a dud, and does not go off.", { order: grenade.order });
  return { world, step: { type: "blast", grenade, fuse: 0, isDud: true, next } };
}

/** Carries out a reaction. `returned` is how the game goes on if the grenade was thrown back. */
function follow(
  run: Run,
  before: World,
  lying: Grenade,
  left: number,
  reaction: Reaction<RulesetTypes> | undefined,
  stage: StagePath,
  next: Step | undefined,
): { world: World; grenade: Grenade; returned?: Moment | undefined } {
  if (reaction === undefined) return { world: before, grenade: lying };
  const world = applyMoves(run, before, reaction.moves ?? [], stage);
  const grenade = reaction.carry === undefined ? lying : changed(lying, { carry: reaction.carry });
  if (reaction.throwBack === undefined) return { world, grenade };
  const { by, aim } = reaction.throwBack;
  const thrower = figureNamed(world, by);
  if (thrower === undefined)
    throw rulesetFault(
      run.rules.ruleset,
      STAGES[stage].name,
      `it named "${by}", who is not in the scene`,
    );
  return { world, grenade, returned: throwBack(run, world, grenade, { thrower, aim, left }, next) };
}

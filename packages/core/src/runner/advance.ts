import { detonate } from "../blast/detonate.js";
import { deviate } from "../deviation/deviate.js";
import { intercept, react, tick } from "../fuse/burn.js";
import { changed } from "../json.js";
import { LIMITS } from "../limits.js";
import { skipRepeats } from "../rounds/quiet.js";
import {
  beginRoundEnd,
  close,
  lineUpDue,
  linger,
  nextBusyRound,
  skipTo,
  sufferLater,
  upkeep,
} from "../rounds/round-end.js";
import { rulesetFault } from "./guard.js";
import type { Moment, PassStep, Step } from "./moment.js";
import { isPending, type Run, type World } from "./world.js";

/** Lets rounds pass until nothing is left to happen. */
export const SETTLE: PassStep = { type: "pass", until: undefined, ended: 0, next: undefined };

/** Takes one step. Play and sampling take every step by this; exact odds, all but the blast. */
export function advance(run: Run, world: World, step: Step): Moment {
  const { next } = step;
  switch (step.type) {
    case "deviation":
      return deviate(run, world, step);
    case "react":
      return react(run, world, step);
    case "intercept":
      return intercept(run, world, step);
    case "blast":
      return { world: step.isDud ? world : detonate(run, world, step.grenade), step: next };
    case "pass":
      return pass(run, world, step);
    case "tick":
      return tick(run, world, step);
    case "due":
      return lineUpDue(world, next);
    case "goOff":
      return {
        world: changed(world, { live: world.live.filter((other) => other !== step.live) }),
        step: { type: "intercept", grenade: step.live.grenade, fuse: 0, next },
      };
    case "cloud":
      return { world: linger(run, world, step.cloud), step: next };
    case "later":
      return { world: sufferLater(run, world, step.order, step.early), step: next };
    case "upkeep":
      return { world: upkeep(run, world, step.figures, step.waited), step: next };
    case "close":
      return { world: close(run, world), step: next };
  }
}

/** Takes every step that is left. */
export function finish(run: Run, start: Moment): World {
  let { world, step } = start;
  for (let returns = 0; step !== undefined; { world, step } = advance(run, world, step)) {
    if (step.type === "deviation" && ++returns > LIMITS.returns)
      throw rulesetFault(run.rules.ruleset, "intercept", "the grenade is thrown back without end");
  }
  return world;
}

function pass(run: Run, before: World, step: PassStep): Moment {
  const { rules, dice, log } = run;
  const { until = Infinity, ended, next } = step;
  const waited = step.until !== undefined;
  if (!waited && !isPending(before)) return { world: before, step: next };
  const world = skipTo(rules, before, Math.min(until, nextBusyRound(run, before)));
  if (world.round >= until) return { world, step: next };
  if (ended > 3 * LIMITS.rounds)
    throw rulesetFault(rules.ruleset, "affect", "its later effects never end");
  const again: PassStep = { type: "pass", until: step.until, ended: ended + 1, next };
  if (world.live.length > 0) return beginRoundEnd(run, world, waited, again);

  // With no grenade in it the round is one step, so that it can be seen whether it was quiet.
  const [rolls, events] = [dice.count, log?.events.length];
  let readAge = false;
  const onAgeRead = (): void => {
    readAge = true;
  };
  const watched: Run = changed(run, { onAgeRead });
  const after = finish(watched, beginRoundEnd(watched, world, waited, undefined));
  const wasQuiet = !readAge && dice.count === rolls && log?.events.length === events;
  return { world: wasQuiet ? skipRepeats(world, after, until) : after, step: again };
}

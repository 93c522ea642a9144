import { LobberError } from "../errors.js";
import { formatCount, formatPoint } from "../format.js";
import { reported } from "../geometry/point.js";
import { LIMITS } from "../limits.js";
import { isOut } from "../ruleset/figure.js";
import { launch } from "./flight.js";
import type { Action } from "./game.js";
import { rulesetFault } from "./guard.js";
import { endRound, isPending, land, nextDue, skipTo, waitUntil } from "./rounds.js";
import { snap } from "./snap.js";
import { resetCounters } from "./status.js";
import { describeStatus, tellMove } from "./tell.js";
import { type Fighter, figureNamed, type Run, type World, withFigure } from "./world.js";

/** The figure that would act, if the action is one that being out of the fight prevents. */
function actorOf(world: World, action: Action): Fighter | undefined {
  if (action.type === "throw")
    return action.placed || action.by === undefined ? undefined : figureNamed(world, action.by);
  return action.type === "move" || action.type === "reload"
    ? figureNamed(world, action.who)
    : undefined;
}

/** Why an action is skipped, if its figure is out of the fight. */
export function excuseFor(world: World, action: Action): string | undefined {
  const actor = actorOf(world, action);
  return actor && isOut(actor.state.outcome) ? `${actor.id} is ${actor.state.outcome}` : undefined;
}

export function perform(run: Run, world: World, action: Action): World {
  const { log, rules } = run;
  const figure = "who" in action ? (figureNamed(world, action.who) as Fighter) : undefined;
  const excuse = excuseFor(world, action);
  log?.about(undefined);
  const tell = (text: string, data: object = {}): void =>
    log?.add("action", text, { action: action.type, ...data });
  if (excuse !== undefined) {
    log?.add("skipped", `${excuse}, so the ${action.type} is skipped.`, {
      action: action.type,
      who: actorOf(world, action)?.id,
    });
    return world;
  }

  switch (action.type) {
    case "throw":
      return land(run, launch(run, world, action), false);
    case "wait":
      tell(`Wait ${formatCount(action.rounds, "round")}.`, { rounds: action.rounds });
      return waitUntil(run, world, world.round + action.rounds);
    case "door": {
      const board = world.board.withDoor(action.id, action.open);
      const inTheWay = [
        ...world.figures,
        ...world.live.map(({ grenade }) => ({ id: "a live grenade", at: grenade.at })),
      ].find(({ at }) => board.obstacleAt(at) === "door" && !world.board.obstacleAt(at));
      if (inTheWay)
        throw new LobberError(
          "refusal",
          "door-blocked",
          `${action.id} cannot be shut: ${inTheWay.id} is in the doorway`,
        );
      tell(`The door ${action.id} is ${action.open ? "opened" : "shut"}.`, {
        id: action.id,
        open: action.open,
      });
      return { ...world, board };
    }
    case "add":
      tell(`${action.figure.id} arrives at ${formatPoint(action.figure.at)}.`, {
        who: action.figure.id,
        at: reported(action.figure.at),
      });
      return { ...world, figures: [...world.figures, action.figure] };
  }

  const subject = figure as Fighter;
  switch (action.type) {
    case "move": {
      const at = action.to ? snap(rules, world.board, action.to) : subject.at;
      const moved = { ...subject, at, posture: action.posture ?? subject.posture };
      if (log) tellMove(log, subject, moved, "moves", "action");
      return withFigure(world, moved);
    }
    case "reload":
      tell(`${subject.id} reloads.`, { who: subject.id });
      return withFigure(world, resetCounters(subject, "reload", rules.ruleset));
    case "set": {
      const changed = action.change(subject);
      tell(`${subject.id} is now ${describeStatus(changed.state)}.`, { who: subject.id });
      return withFigure(world, changed);
    }
    case "remove":
      tell(`${subject.id} leaves.`, { who: subject.id });
      return {
        ...world,
        figures: world.figures.filter((other) => other !== subject),
        gone: [...world.gone, subject],
      };
  }
}

/** Lets rounds pass until nothing is left to happen. */
export function settle(run: Run, start: World): World {
  let world = start;
  for (let rounds = 0; isPending(world); rounds++) {
    if (rounds > 3 * LIMITS.rounds)
      throw rulesetFault(run.rules.ruleset, "affect", "its later effects never end");
    world = endRound(run, skipTo(run.rules, world, nextDue(world)));
  }
  return world;
}

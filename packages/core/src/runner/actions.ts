import { LobberError } from "../errors.js";
import { formatCount, formatPoint } from "../format.js";
import { cellsOf } from "../geometry/cells.js";
import { standingAt } from "../geometry/corners.js";
import { reported } from "../geometry/point.js";
import type { EventData } from "../result/events.js";
import { describeStatus, tellMove, wallName } from "../result/tell.js";
import { isOut } from "../ruleset/figure.js";
import { checkAboveGround, footingOf } from "../scene/heights.js";
import { inabilityOf, launch } from "../throw/launch.js";
import { finish } from "./advance.js";
import type { Action } from "./game.js";
import { snap } from "./snap.js";
import { resetCounters } from "./status.js";
import {
  figureNamed,
  type Rules,
  type Run,
  type World,
  type WorldFigure,
  withFigure,
} from "./world.js";

/** The figure that would act, if the action is one that being out of the fight prevents. */
function actorOf(world: World, action: Action): WorldFigure | undefined {
  if (action.type === "throw")
    return action.placed || action.by === undefined ? undefined : figureNamed(world, action.by);
  return action.type === "move" || action.type === "reload"
    ? figureNamed(world, action.who)
    : undefined;
}

/** Why an action is skipped, if its figure is out of the fight, or in a sequence cannot throw. */
export function excuseFor(rules: Rules, world: World, action: Action): string | undefined {
  const actor = actorOf(world, action);
  if (actor === undefined) return undefined;
  if (isOut(actor.state.outcome)) return `${actor.id} is ${actor.state.outcome}`;
  return action.type === "throw" && action.inSequence ? inabilityOf(rules, actor) : undefined;
}

export function perform(run: Run, world: World, action: Action): World {
  const { log, rules } = run;
  const figure = "who" in action ? (figureNamed(world, action.who) as WorldFigure) : undefined;
  const excuse = excuseFor(rules, world, action);
  log?.about(undefined);
  const tell = (text: string, data: object): void =>
    log?.add("action", text, { action: action.type, ...data } as EventData["action"]);
  if (excuse !== undefined) {
    log?.add("skipped", `${excuse}, so the ${action.type} is skipped.`, {
      action: action.type,
      who: (actorOf(world, action) as WorldFigure).id,
    });
    return world;
  }

  switch (action.type) {
    case "throw":
      return finish(run, launch(run, world, action, undefined));
    case "wait":
      tell(`Wait ${formatCount(action.rounds, "round")}.`, { rounds: action.rounds });
      return finish(run, {
        world,
        step: { type: "pass", until: world.round + action.rounds, ended: 0, next: undefined },
      });
    case "door":
      return swing(run, world, action.id, action.open);
    case "add":
      tell(`${action.figure.id} arrives at ${formatPoint(action.figure.at)}.`, {
        who: action.figure.id,
        at: reported(action.figure.at),
      });
      return { ...world, figures: [...world.figures, action.figure] };
  }

  const subject = figure as WorldFigure;
  switch (action.type) {
    case "move": {
      const at = action.to
        ? snap(rules, world.board, standingAt(world.board, subject.size, action.to))
        : subject.at;
      if (!action.to && action.elevation !== undefined)
        checkAboveGround(action.elevation, world.board, at, action.path);
      const elevation = action.elevation ?? (action.to ? undefined : subject.elevation);
      const posture = action.posture ?? subject.posture;
      const moved = { ...subject, at, ...footingOf(world.board, at, elevation), posture };
      if (log) tellMove(log, world, subject, moved, "moves", "action");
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

/** Opens or shuts a door or window. */
function swing({ log }: Run, world: World, id: string, open: boolean): World {
  const { wall = 0, kind, broken } = world.board.walls.find((one) => one.id === id) ?? {};
  if (broken && !open)
    throw new LobberError("refusal", "door-broken", `${id} cannot be shut: it is broken`);
  const board = world.board.withDoor(id, open);
  const inTheWay = [
    ...world.figures,
    ...world.live.map(({ grenade }) => ({ id: "a live grenade", at: grenade.at })),
  ].find(
    (one) =>
      (board.obstacleAt(one.at) && !world.board.obstacleAt(one.at)) ||
      cellsOf(one, board).length < cellsOf(one, world.board).length,
  );
  if (inTheWay) {
    const place = kind === "door" ? "doorway" : "window";
    throw new LobberError(
      "refusal",
      "door-blocked",
      `${id} cannot be shut: ${inTheWay.id} is in the ${place}`,
    );
  }
  log?.add("action", `The ${wallName(board, wall)} is ${open ? "opened" : "shut"}.`, {
    action: "door",
    id,
    open,
  });
  return { ...world, board };
}

import type { Cloud, Effect, Zone } from "../blast/rule.js";
import { formatCount, formatNumber, formatPoint } from "../format.js";
import type { Place } from "../geometry/cells.js";
import type { Obstacle } from "../geometry/obstacle.js";
import {
  distance,
  type Point,
  reported,
  reportedElevation,
  samePoint,
  within,
} from "../geometry/point.js";
import type { SceneBoard } from "../geometry/scene-board.js";
import { type Condition, type FigureState, isOut } from "../ruleset/figure.js";
import { rankOf } from "../runner/status.js";
import {
  figureNamed,
  type Grenade,
  living,
  type World,
  type WorldFigure,
} from "../runner/world.js";
import type { EventLog } from "./event-log.js";

// The events that the runner logs for every ruleset.

export function tellThrow(
  log: EventLog,
  world: World,
  grenade: Grenade,
  target: string | undefined,
  back: boolean,
): void {
  const { board, round } = world;
  const { by, name, from, aim, delivery, order } = grenade;
  const spot = target === undefined ? formatPoint(aim) : `${target} ${formatPoint(aim)}`;
  const act = back
    ? "throws it back"
    : `${delivery === "launcher" ? "launches" : "throws"} a grenade (${name})`;
  const rise = grenade.elevation - ((by && figureNamed(world, by.id)?.elevation) ?? 0);
  const climb = within(Math.abs(rise), 0)
    ? ""
    : ` and ${board.describeHeight(Math.abs(rise))} ${rise > 0 ? "up" : "down"}`;
  const text = by
    ? `${by.id} ${act} at ${spot}, ${board.describe(distance(from, aim))} away${climb}.`
    : `A grenade (${name}) is placed at ${spot}.`;
  log.resolving(by?.id);
  log.about(by?.id);
  log.takeWaypoints();
  log.add("throw", text, {
    grenade: name,
    order,
    round,
    from: reported(from),
    aim: reported(aim),
    placed: !by,
    back,
    ...reportedElevation(grenade),
  });
}

export function tellFlight(
  log: EventLog,
  { board }: World,
  grenade: Grenade,
  isMiss: boolean,
): void {
  const { from, aim, at, order } = grenade;
  const waypoints = log.takeWaypoints();
  const path = [from, ...(waypoints.length > 0 ? waypoints : [aim]), at]
    .filter((point, i, all) => i === 0 || !samePoint(point, all[i - 1] as Point))
    .map(reported);
  const isAloft = aloft(board, grenade) !== "";
  const arrives = isAloft ? "arrives over" : "lands on";
  const text = samePoint(at, aim)
    ? `It ${isMiss ? "misses, but still " : ""}${arrives} the aim point, ${formatPoint(at)}.`
    : `It ${isAloft ? "arrives over" : "comes to rest at"} ${formatPoint(at)}, ${board.describe(distance(aim, at))} from the aim point.`;
  log.add("flight", text, {
    order,
    path,
    aim: reported(aim),
    at: reported(at),
    ...reportedElevation(grenade),
  });
}

/** ", 2 yd up" for something in the air, and nothing for what is on the ground. */
function aloft(board: SceneBoard, { at, elevation = 0 }: Place): string {
  const above = elevation - board.elevationAt(at);
  return within(above, 0) ? "" : `, ${board.describe(above)} up`;
}

export function tellDetonation(
  log: EventLog,
  world: World,
  grenade: Grenade,
  zones: readonly Zone[],
  isReached: (figure: WorldFigure) => boolean,
): void {
  const { at, name, order } = grenade;
  const { board, round } = world;
  const open = board.walls.filter((wall) => wall.open);
  log.about(undefined);
  const data = {
    grenade: name,
    order,
    round,
    at: reported(at),
    ...reportedElevation(grenade),
    zones,
    openDoors: open.flatMap(({ kind, id }) => (kind === "door" ? (id ?? []) : [])),
    ...(open.length > 0 && { openWalls: open.flatMap(({ wall }) => wall ?? []) }),
  };
  const height = aloft(board, grenade);
  log.add(
    "detonation",
    `It ${height ? "bursts over" : "goes off at"} ${formatPoint(at)}${height}.`,
    data,
  );
  if (!zones.some((zone) => zone.throughWalls)) tellShielded(log, world, grenade, zones, isReached);
}

/** Names those in range whom the blast has no line to, unless the rules reach them all the same. */
function tellShielded(
  log: EventLog,
  world: World,
  grenade: Grenade,
  zones: readonly Zone[],
  isReached: (figure: WorldFigure) => boolean,
): void {
  const { at } = grenade;
  const reach = Math.max(0, ...zones.map(({ radius }) => radius));
  const byTop = new Map<string | undefined, string[]>();
  for (const figure of living(world)) {
    if (distance(at, figure.at) > reach) continue;
    const board = world.board.seenFrom({ grenade, figure });
    const shield = board.blocker("blast", at, figure.at);
    if (shield === undefined || isReached(figure)) continue;
    const top = board.nameOfTop(shield);
    byTop.set(top, [...(byTop.get(top) ?? []), figure.id]);
  }
  for (const [by, figures] of byTop) {
    const names = figures.join(", ");
    const text = by
      ? `${names} ${figures.length > 1 ? "are" : "is"} shielded by ${by}.`
      : `No blast line to ${names}.`;
    log.add("shielded", text, { figures, ...(by && { by }) });
  }
}

export function tellCloud(
  log: EventLog,
  { board }: World,
  { at, order }: Grenade,
  cloud: Cloud,
): void {
  const text = `It leaves ${cloud.label}, ${board.describe(cloud.radius)} around, for ${formatCount(cloud.rounds, "round")}.`;
  log.about(undefined);
  log.add("cloud", text, { order, at: reported(at), ...cloud });
}

/** "wounded, 4 damage, burning". */
export function describeStatus({ outcome, damage, conditions }: FigureState): string {
  return [
    outcome,
    ...(damage > 0 ? [`${formatNumber(damage)} damage`] : []),
    ...conditions.map(describeCondition),
  ].join(", ");
}

function describeCondition({ name, details }: Condition): string {
  return details?.length ? `${name} (${details.join(", ")})` : name;
}

export function tellEffect(
  log: EventLog,
  before: WorldFigure,
  after: WorldFigure,
  effect: Effect,
): void {
  const { damage = 0 } = effect;
  const { outcome } = after.state;
  const gained = after.state.conditions.filter(
    ({ name, details }) =>
      !before.state.conditions.some(
        (old) => old.name === name && old.details?.length === details?.length,
      ),
  );
  if (after.flying && effect.posture === "prone" && !isOut(outcome))
    log.note("It is flying, and so does not fall prone.");
  const ended = before.state.conditions
    .map(({ name }) => name)
    .filter((name) => !after.state.conditions.some((now) => now.name === name));
  if (ended.length > 0)
    log.add("effect", `No longer ${ended.join(" or ")}.`, {
      damage: 0,
      outcome,
      conditions: [],
      ended,
    });
  if (damage === 0 && gained.length === 0 && rankOf(outcome) <= rankOf(before.state.outcome))
    return;
  const total = before.state.damage > 0 ? ` (${formatNumber(after.state.damage)} in all)` : "";
  const conditions = gained.map(
    (condition) =>
      describeCondition(condition) +
      (condition.until === undefined ? "" : ` through round ${condition.until}`),
  );
  const state = [outcome, ...conditions].join(", ");
  const text =
    damage > 0 ? `Takes ${formatNumber(damage)} damage${total}: ${state}.` : `Now ${state}.`;
  log.add("effect", text, { damage, outcome, conditions: gained.map(({ name }) => name) });
  if (after.flying && isOut(outcome) && !isOut(before.state.outcome))
    log.warn(`${after.id} falls. The fall is the table's to play.`);
}

export function tellMove(
  log: EventLog,
  { board }: World,
  before: WorldFigure,
  after: WorldFigure,
  verb: string,
  type: "move" | "action" = "move",
): void {
  const place = samePoint(before.at, after.at)
    ? `and stays at ${formatPoint(after.at)}`
    : `to ${formatPoint(after.at)}`;
  const posture = after.posture === before.posture ? "" : `, ${after.posture}`;
  const data = {
    who: after.id,
    from: reported(before.at),
    to: reported(after.at),
    posture: after.posture,
    ...reportedElevation(after),
  };
  log.about(undefined);
  const text = `${after.id} ${verb} ${place}${aloft(board, after)}${posture}.`;
  if (type === "action") log.add(type, text, { action: "move", ...data });
  else log.add(type, text, { ...data, verb });
}

/** "door cellar", or for one with no id, "wall from [0, 0] to [0, 4]". */
export function wallName({ walls }: SceneBoard, wall: number): string {
  const { id, kind, from, to } = walls[wall] as Obstacle;
  const thing = kind === "low" ? "low wall" : kind;
  if (id === undefined) return `${thing} from ${formatPoint(from)} to ${formatPoint(to)}`;
  return id.toLowerCase().includes(kind) ? id : `${thing} ${id}`;
}

export function tellWall(log: EventLog, board: SceneBoard, wall: number, happened: string): void {
  const { id, kind, open, broken = false, damage = 0 } = board.walls[wall] as Obstacle;
  log.add("wall", `The ${wallName(board, wall)} ${happened}.`, {
    wall,
    id,
    kind,
    open,
    broken,
    damage,
  });
}

export function tellWallEffect(
  log: EventLog,
  board: SceneBoard,
  wall: number,
  taken: number,
): void {
  const { broken, damage = 0 } = board.walls[wall] as Obstacle;
  const total = damage > taken ? ` (${formatNumber(damage)} in all)` : "";
  const takes = taken > 0 ? `takes ${formatNumber(taken)} damage${total} and ` : "";
  tellWall(log, board, wall, takes + (broken ? "breaks" : "holds"));
}

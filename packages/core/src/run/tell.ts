import { formatCount, formatNumber, formatPoint } from "../format.js";
import { distance, type Point, reported, samePoint } from "../geometry/point.js";
import type { FigureState } from "../ruleset/figure.js";
import type { Cloud, Effect, Zone } from "../ruleset/stages.js";
import type { EventLog } from "./event-log.js";
import type { Fighter, Grenade, World } from "./world.js";

// The events that the runner logs for every ruleset.

export function tellThrow(
  log: EventLog,
  { board, round }: World,
  grenade: Grenade,
  target: string | undefined,
  back: boolean,
): void {
  const { by, name, from, aim, delivery, order } = grenade;
  const spot = target === undefined ? formatPoint(aim) : `${target} ${formatPoint(aim)}`;
  const act = back
    ? "throws it back"
    : `${delivery === "launcher" ? "launches" : "throws"} a grenade (${name})`;
  const text = by
    ? `${by.id} ${act} at ${spot}, ${board.describe(distance(from, aim))} away.`
    : `A grenade (${name}) is placed at ${spot}.`;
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
  });
}

export function tellFlight(
  log: EventLog,
  { board }: World,
  { from, aim, at, order }: Grenade,
): void {
  const waypoints = log.takeWaypoints();
  const path = [from, ...(waypoints.length > 0 ? waypoints : [aim]), at]
    .filter((point, i, all) => i === 0 || !samePoint(point, all[i - 1] as Point))
    .map(reported);
  const text = samePoint(at, aim)
    ? `It lands on the aim point, ${formatPoint(at)}.`
    : `It comes to rest at ${formatPoint(at)}, ${board.describe(distance(aim, at))} from the aim point.`;
  log.add("flight", text, { order, path, aim: reported(aim), at: reported(at) });
}

export function tellDetonation(
  log: EventLog,
  world: World,
  { at, name, order }: Grenade,
  zones: readonly Zone[],
): void {
  const { board, round } = world;
  const reach = Math.max(0, ...zones.map(({ radius }) => radius));
  const doors = board.obstacles
    .filter(({ kind, id }) => kind === "door" && id !== undefined)
    .filter(({ open }) => open);
  log.about(undefined);
  const data = {
    grenade: name,
    order,
    round,
    at: reported(at),
    zones,
    openDoors: doors.map(({ id }) => id),
  };
  log.add("detonation", `It goes off at ${formatPoint(at)}.`, data);
  if (zones.some((zone) => zone.throughWalls)) return;
  const hidden = world.figures
    .filter(
      (figure) =>
        figure.state.outcome !== "dead" &&
        distance(at, figure.at) <= reach &&
        !board.isClear("blast", at, figure.at),
    )
    .map(({ id }) => id);
  if (hidden.length > 0)
    log.add("shielded", `No blast line to ${hidden.join(", ")}.`, { figures: hidden });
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
    ...conditions.map(({ name }) => name),
  ].join(", ");
}

export function tellEffect(log: EventLog, before: Fighter, after: Fighter, effect: Effect): void {
  const { damage = 0 } = effect;
  const { outcome } = after.state;
  const gained = after.state.conditions.filter(
    ({ name }) => !before.state.conditions.some((old) => old.name === name),
  );
  if (damage === 0 && gained.length === 0 && outcome === before.state.outcome) return;
  const total = before.state.damage > 0 ? ` (${formatNumber(after.state.damage)} in all)` : "";
  const conditions = gained.map(({ name, until }) =>
    until === undefined ? name : `${name} through round ${until}`,
  );
  const state = [outcome, ...conditions].join(", ");
  const text =
    damage > 0 ? `Takes ${formatNumber(damage)} damage${total}: ${state}.` : `Now ${state}.`;
  log.add("effect", text, { damage, outcome, conditions: gained.map(({ name }) => name) });
}

export function tellMove(
  log: EventLog,
  before: Fighter,
  after: Fighter,
  verb: string,
  type = "move",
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
  };
  log.about(undefined);
  log.add(
    type,
    `${after.id} ${verb} ${place}${posture}.`,
    type === "action" ? { action: "move", ...data } : data,
  );
}

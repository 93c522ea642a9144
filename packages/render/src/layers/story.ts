import type { Cloud, Point, Result, Scene, Zone } from "@lobber/core";
import type { Layout, SceneBoard } from "@lobber/core/internal";
import { group, type Shape, shape } from "../shape.js";
import type { Token } from "./figures.js";
import { burstMark, type Flight, flightsLayer, type LiveGrenade } from "./flight.js";
import { at, type Pen, through } from "./pen.js";
import { type Area, areaOf, blastLayer, type CloudArea, cloudsLayer } from "./zones.js";

/** What a saved game has left on the map. */
export interface Leftovers {
  readonly live: readonly LiveGrenade[];
  readonly clouds: readonly CloudArea[];
}

export function leftoversOf({ state = {} }: Scene, board: SceneBoard): Leftovers {
  const { round = 1, live = [], clouds = [] } = state;
  return {
    live: live.map(({ at, due }) => ({ at, rounds: Math.max(1, due - round + 1) })),
    clouds: clouds.map((cloud) => ({ ...areaOf(board, cloud.at, cloud), rounds: cloud.rounds })),
  };
}

/** All that a result puts on the map. */
export interface Story extends Leftovers {
  /** With its doors as they were left. */
  readonly board: SceneBoard;
  readonly tokens: readonly Token[];
  readonly flights: readonly Flight[];
  readonly bursts: readonly Point[];
  readonly areas: readonly Area[];
  readonly moves: readonly (readonly [from: Point, to: Point])[];
}

/** The data of core's events, as far as it is drawn. */
type Drawn =
  | { type: "throw"; data: { order: number; round: number } }
  | { type: "flight"; data: Flight & { order: number; at: Point } }
  | { type: "fuse"; data: { due: number } }
  | { type: "detonation"; data: { order: number; at: Point; zones: Zone[] } }
  | { type: "cloud"; data: Cloud & { at: Point } }
  | { type: "round"; data: { round: number } }
  | { type: "move"; data: { from: Point; to: Point } }
  | { type: "action"; data: Action };
type Action =
  | { action: "move"; from: Point; to: Point }
  | { action: "door"; id: string; open: boolean }
  | { action: "remove"; who: string }
  | { action: "wait"; rounds: number };

/** A long sequence shows only its last grenades, since more cannot be told apart. */
const MOST_SHOWN = 24;

/** `layout` is that of the result's own scene. */
export function storyOf(result: Result, layout: Layout): Story {
  const { round: first = 1, live: lying = [], clouds: hanging = [] } = result.scene.state ?? {};
  let { board } = layout;
  let [round, waitedUntil] = [first, first];
  let landed = { order: 0, at: [0, 0] as Point };
  const live = new Map<number, { at: Point; due: number }>(
    lying.map((one) => [one.order ?? 0, one]),
  );
  const clouds = hanging.map((cloud) => ({
    cloud: cloud as Cloud & { at: Point },
    board,
    since: first,
  }));
  const blasts: { at: Point; zones: Zone[]; board: SceneBoard }[] = [];
  const flights: Flight[] = [];
  const moves: [Point, Point][] = [];
  const gone = new Set<string>();

  for (const { type, data } of result.events as unknown as Drawn[]) {
    if (type === "throw" || type === "round") round = data.round;
    else if (type === "flight") {
      flights.push(data);
      landed = data;
    } else if (type === "fuse") live.set(landed.order, { at: landed.at, due: data.due });
    else if (type === "detonation") {
      live.delete(data.order);
      blasts.push({ ...data, board });
    } else if (type === "cloud") clouds.push({ cloud: data, board, since: round });
    else if (type === "move") moves.push([data.from, data.to]);
    else if (type === "action") {
      if (data.action === "move") moves.push([data.from, data.to]);
      else if (data.action === "door") board = board.withDoor(data.id, data.open);
      else if (data.action === "remove") gone.add(data.who);
      else if (data.action === "wait") waitedUntil += data.rounds;
    }
  }

  const now = result.wait ? Infinity : waitedUntil;
  const shown = blasts.slice(-MOST_SHOWN);
  return {
    board,
    tokens: Object.entries(result.figures).flatMap(([id, { at, team, outcome }]) =>
      gone.has(id) ? [] : { id, at, team, outcome },
    ),
    flights: flights.slice(-MOST_SHOWN),
    bursts: shown.map((blast) => blast.at),
    areas: shown.flatMap((blast) => blast.zones.map((zone) => areaOf(blast.board, blast.at, zone))),
    moves,
    live: [...live.values()].map(({ at, due }) => ({ at, rounds: Math.max(1, due - now + 1) })),
    clouds: clouds
      .map((one) => ({ ...one, rounds: Math.max(0, one.cloud.rounds - (now - one.since)) }))
      .filter(({ rounds }, i) => rounds > 0 || i >= hanging.length)
      .slice(-MOST_SHOWN)
      .map((one) => ({ ...areaOf(one.board, one.cloud.at, one.cloud), rounds: one.rounds })),
  };
}

/** What lies under the walls. */
export function areasLayer(pen: Pen, { areas, clouds }: Story): Shape {
  return group(blastLayer(pen, areas), cloudsLayer(pen, clouds));
}

/** What lies between the walls and the figures. */
export function tracksLayer(pen: Pen, { moves, flights, bursts }: Story): Shape {
  const trail = { fill: "none", stroke: pen.palette.faint, "stroke-width": 1.5 };
  return group(
    moves.map(([from, to]) => [
      shape("path", {
        class: "move",
        d: through(pen, [from, to]),
        "stroke-dasharray": "4 3",
        ...trail,
      }),
      at(pen, from, shape("circle", { r: 2.5, fill: pen.palette.faint })),
    ]),
    flightsLayer(pen, flights),
    bursts.map((point) => burstMark(pen, point)),
  );
}

import { type Point, samePoint, turn } from "@lobber/core";
import type { Layout } from "@lobber/core/geometry";
import type { Flight, LiveGrenade } from "../happened.js";
import { group, type Shape, shape } from "../shape.js";
import { text } from "../text.js";
import { tokenRadius } from "./figures.js";
import { around, at, type Pen, sized, through } from "./pen.js";
import type { Circle } from "./tags.js";

/** Where a throw is made from and to. A placed grenade comes from nowhere. */
export interface Sighting {
  readonly from: Point | undefined;
  readonly aim: Point;
  /** It is drawn as a charge that lies there. */
  readonly isPlaced?: boolean | undefined;
}

/** The scene's first throw. */
export function sightingOf({ actions, figures }: Layout): Sighting | undefined {
  const order = actions.find((action) => action.type === "throw")?.throw;
  if (order === undefined) return undefined;
  const placeOf = (id?: string): Point | undefined => figures.find((one) => one.id === id)?.at;
  const aim = typeof order.at === "string" ? placeOf(order.at) : order.at;
  return aim && { from: order.placed ? undefined : placeOf(order.by), aim, isPlaced: order.placed };
}

export function aimLayer(pen: Pen, sighting: Sighting, colour = pen.palette.ink): Shape {
  const { from, aim, isPlaced } = sighting;
  const r = tokenRadius(pen) * 1.3;
  const [near, far] = [r * 0.8, r * 1.35];
  const ticks = `M${near} 0H${far}M${-near} 0H${-far}M0 ${near}V${far}M0 ${-near}V${-far}`;
  const dashed = { "stroke-dasharray": "5 5", "stroke-width": 1.2, opacity: 0.6 };
  return shape(
    "g",
    { class: "aim", fill: "none", stroke: colour, "stroke-width": 1.5, "stroke-linecap": "round" },
    from && shape("path", { d: through(pen, [from, aim]), ...dashed }),
    at(pen, aim, shape("circle", { r }), shape("path", { d: ticks })),
    isPlaced && chargeMark(pen, aim),
  );
}

export function chargeMark(pen: Pen, point: Point): Shape {
  const { blast, ink } = pen.palette;
  const half = sized(pen, 0.14, 4.5, 9);
  const body = { x: -half, y: -half, width: 2 * half, height: 2 * half, rx: 2 };
  return at(pen, point, shape("rect", { class: "charge", ...body, fill: blast, stroke: ink }));
}

export function flightsLayer(pen: Pen, flights: readonly Flight[]): Shape {
  const { ink, faint, paper } = pen.palette;
  const line = { fill: "none", stroke: ink, "stroke-width": 2, "stroke-linejoin": "round" };
  return group(
    flights.map(({ path, aim }) => [
      !samePoint(aim, path.at(-1) ?? aim) && aimLayer(pen, { from: undefined, aim }, faint),
      shape("path", {
        class: "flight",
        d: through(pen, path),
        pathLength: 1,
        ...line,
        "stroke-width": 1.5,
        opacity: 0.7,
      }),
      // Bolder, since a bounce may come back along the line of the throw.
      path.length > 2 &&
        shape("path", {
          class: "deviation",
          d: through(pen, path.slice(1)),
          ...line,
          "stroke-width": 3,
        }),
      path
        .slice(1, -1)
        .map((bounce) => at(pen, bounce, shape("circle", { r: 3, ...line, fill: paper }))),
    ]),
  );
}

export function burstRadius(pen: Pen): number {
  return sized(pen, 0.52, 9, 30);
}

export function burstMark(pen: Pen, point: Point): Shape {
  const { blast, ink } = pen.palette;
  const spikes = Array.from({ length: 20 }, (_, i) => turn([i % 2 ? 0.5 : 1, 0], 18 * i));
  const d = around({ ...pen, scale: burstRadius(pen) }, spikes);
  const paint = { fill: blast, stroke: ink, "stroke-width": 1.2, "stroke-linejoin": "round" };
  return at(pen, point, shape("path", { class: "burst", d, ...paint }));
}

/** The badge of a live grenade is a little off its place, so that a figure standing there still shows. */
export function liveSpot(pen: Pen, { at: [x, y] }: LiveGrenade): Circle {
  const lift = (tokenRadius(pen) * 0.8) / pen.scale;
  return { at: [x + lift, y - lift], radius: sized(pen, 0.19, 7.5, 11) };
}

export function liveLayer(pen: Pen, grenades: readonly LiveGrenade[]): Shape {
  const { ink, paper, blast } = pen.palette;
  const stroke = { stroke: blast, "stroke-width": 2.5, "stroke-linecap": "round" };
  return group(
    grenades.map((grenade) => {
      const { at: badge, radius: r } = liveSpot(pen, grenade);
      const rounds = String(grenade.rounds);
      const size = r * (rounds.length > 2 ? 0.8 : 1.2);
      return [
        shape("path", { d: through(pen, [grenade.at, badge]), ...stroke }),
        at(
          pen,
          badge,
          shape(
            "circle",
            { class: "live", r, fill: ink, ...stroke },
            shape("title", {}, "A live grenade, and the rounds left on its fuse"),
          ),
          text(0, 0, rounds, { size, fill: paper, weight: 700, anchor: "middle" }),
        ),
      ];
    }),
  );
}

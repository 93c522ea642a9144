import type { Point, Result, Scene } from "@lobber/core";
import type { Layout, SceneBoard } from "@lobber/core/geometry";
import { type Happened, happenedIn, type LiveGrenade, pendingIn } from "../happened.js";
import { group, type Shape, shape } from "../shape.js";
import type { Token } from "./figures.js";
import { burstMark, flightsLayer } from "./flight.js";
import { at, type Pen, through } from "./pen.js";
import {
  type Area,
  areaOf,
  blastLayer,
  type CloudArea,
  cloudAreaOf,
  cloudsLayer,
} from "./zones.js";

/** What a saved game has left on the map. */
export interface Leftovers {
  readonly live: readonly LiveGrenade[];
  readonly clouds: readonly CloudArea[];
}

export function leftoversOf(scene: Scene, board: SceneBoard): Leftovers {
  const { live, clouds } = pendingIn(scene);
  return { live, clouds: clouds.map((cloud) => cloudAreaOf(board, cloud)) };
}

/** All that a result puts on the map. */
export interface Story extends Leftovers, Pick<Happened, "board" | "flights" | "moves"> {
  readonly tokens: readonly Token[];
  readonly bursts: readonly Point[];
  readonly areas: readonly Area[];
}

const MOST_THROWS = 24;

/** `layout` is that of the result's own scene. */
export function storyOf(result: Result, layout: Layout): Story {
  const { figures, blasts, clouds, ...rest } = happenedIn(result, layout, MOST_THROWS);
  return {
    ...rest,
    tokens: figures,
    bursts: blasts.map((blast) => blast.at),
    areas: blasts.flatMap(({ board, at, zones }) => zones.map((zone) => areaOf(board, at, zone))),
    clouds: clouds.map((cloud) => cloudAreaOf(rest.board, cloud)),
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

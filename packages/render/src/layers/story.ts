import { eventsOf, type Point, type Result, type Scene, samePoint } from "@lobber/core";
import type { Layout, SceneBoard } from "@lobber/core/geometry";
import { type Happened, happenedIn, type LiveGrenade, pendingIn } from "../happened.js";
import { group, type Shape, shape } from "../shape.js";
import type { Token } from "./figures.js";
import { burstMark, flightsLayer } from "./flight.js";
import { at, type Pen, through } from "./pen.js";
import type { Flown } from "./side-view.js";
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
  /** The last throw that went off, for a side view. */
  readonly flown: Flown | undefined;
  readonly areas: readonly Area[];
}

const MOST_THROWS = 24;

/** `layout` is that of the result's own scene. */
export function storyOf(result: Result, layout: Layout): Story {
  const { figures, blasts, clouds, ...rest } = happenedIn(result, layout, MOST_THROWS);
  const last = blasts.at(-1);
  const flight = rest.flights.findLast(
    ({ path }) => last && samePoint(path.at(-1) as Point, last.at),
  );
  return {
    ...rest,
    flown: last && { ...last, from: flight?.path[0], ...atLastBlast(result, layout, figures) },
    tokens: figures,
    bursts: blasts.map((blast) => blast.at),
    areas: blasts.flatMap(({ board, at, zones }) => zones.map((zone) => areaOf(board, at, zone))),
    clouds: clouds.map((cloud) => cloudAreaOf(rest.board, cloud)),
  };
}

/** Where everyone was as the last grenade went off, and who was shielded from it. */
function atLastBlast(
  result: Result,
  layout: Layout,
  final: readonly Token[],
): Pick<Flown, "tokens" | "shielded"> {
  const blast = result.events.findLastIndex(({ type }) => type === "detonation");
  const moves = eventsOf({ events: result.events.slice(0, blast) }, "move", "action").flatMap(
    ({ data }) => ("to" in data ? data : []),
  );
  const tokens = final.map((token) => {
    const moved = moves.findLast(({ who }) => who === token.id);
    if (moved)
      return { ...token, at: moved.to, posture: moved.posture, elevation: moved.elevation ?? 0 };
    const { at, posture, elevation } = layout.figures.find(({ id }) => id === token.id) ?? token;
    return { ...token, at, posture, elevation };
  });
  const told = eventsOf({ events: result.events.slice(blast) }, "shielded");
  return { tokens, shielded: told.flatMap(({ data }) => data.figures) };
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

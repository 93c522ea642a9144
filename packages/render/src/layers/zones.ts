import { advance, type Point, type Zone } from "@lobber/core";
import { blocks, type SceneBoard } from "@lobber/core/geometry";
import type { DrawnCloud } from "../happened.js";
import { group, type Shape, shape } from "../shape.js";
import { around, type Pen } from "./pen.js";

/** A zone on the map: its edge on open ground, and the part of it that no wall shields. */
export interface Area {
  readonly label: string;
  readonly centre: Point;
  readonly whole: readonly Point[];
  readonly reached: readonly Point[];
}

const EVEN_RAYS = 120;
/** With more walls in reach than this, rays are spread evenly, not aimed at each wall's ends. */
const MOST_TRACED = 300;
const STRIDE = 0.25;
const HAIR = 1e-4;

export function areaOf(board: SceneBoard, centre: Point, zone: Zone): Area {
  const walls = zone.throughWalls
    ? []
    : board.obstaclesNear(centre, zone.radius + 1).filter((wall) => blocks(wall, "blast"));
  const isTraced = walls.length <= MOST_TRACED;
  const ends = (isTraced ? walls : []).flatMap(({ from, to }) => [from, to]);
  const angles = ends
    .map(([x, y]) => Math.atan2(y - centre[1], x - centre[0]))
    .flatMap((angle) => [angle - HAIR, angle + HAIR])
    .concat(evenAngles(walls.length === 0 ? EVEN_RAYS : EVEN_RAYS * 4))
    .sort((a, b) => a - b);
  const edge = (angle: number, shielded: boolean): Point => {
    const heading: Point = [Math.cos(angle), Math.sin(angle)];
    const reach = reachOf(zone, heading);
    const end = advance(centre, heading, reach);
    if (!shielded) return end;
    const isClear = (length: number): boolean =>
      board.isClear("blast", centre, advance(centre, heading, length));
    // Whether a top shields depends on how far behind it one stands, so the ray is walked out.
    let open = 0;
    while (board.hasHeight && open + STRIDE < reach && isClear(open + STRIDE)) open += STRIDE;
    const last =
      board.hasHeight && open + STRIDE < reach ? advance(centre, heading, open + STRIDE) : end;
    return advance(
      centre,
      heading,
      Math.min(reach, Math.max(open, board.clearFor("blast", centre, last))),
    );
  };
  return {
    label: zone.label,
    centre,
    whole: evenAngles(EVEN_RAYS).map((angle) => edge(angle, false)),
    reached: angles.map((angle) => edge(angle, walls.length > 0)),
  };
}

function evenAngles(count: number): number[] {
  return Array.from({ length: count }, (_, i) => Math.PI * ((2 * i) / count - 1));
}

/** Zones that count cells take in the whole of the last one. */
function reachOf({ radius, shape }: Zone, [x, y]: Point): number {
  if (shape === "square") return (radius + 0.5) / Math.max(Math.abs(x), Math.abs(y));
  if (shape === "diamond") return (radius + 0.5) / (Math.abs(x) + Math.abs(y));
  return Math.max(radius, 0.25);
}

/** Zones overlap, so the nearer ones come out darker. What walls shield is left clear, and dashed. */
export function blastLayer(pen: Pen, areas: readonly Area[]): Shape {
  const { blast } = pen.palette;
  const opacity = Math.max(0.09, 0.34 / Math.max(1, areas.length));
  const line = { stroke: blast, "stroke-linejoin": "round" };
  const dashed = { fill: "none", "stroke-dasharray": "3 5", "stroke-opacity": 0.7, ...line };
  const filled = { fill: blast, "fill-opacity": opacity, "stroke-width": 1.2, ...line };
  return group(
    areas.map(({ whole }) =>
      shape("path", { class: "shielded", d: around(pen, whole), ...dashed }),
    ),
    areas.map(({ label, reached }) =>
      shape(
        "path",
        { class: "zone", d: around(pen, reached), ...filled },
        shape("title", {}, label),
      ),
    ),
  );
}

export interface CloudArea extends Area {
  /** How many more round ends it acts at. */
  readonly rounds: number;
  /** The edge that it will spread to, if it is still growing. */
  readonly spreadsTo: readonly Point[] | undefined;
}

export function cloudAreaOf(board: SceneBoard, cloud: DrawnCloud): CloudArea {
  const { at, rounds, radius, widest } = cloud;
  const full = widest > radius ? areaOf(board, at, { ...cloud, radius: widest }) : undefined;
  return { ...areaOf(board, at, cloud), rounds, spreadsTo: full?.reached };
}

/** Their labels are in the layer of tags. */
export function cloudsLayer(pen: Pen, clouds: readonly CloudArea[]): Shape {
  const { cloud: colour } = pen.palette;
  const dotted = { stroke: colour, "stroke-dasharray": "0.1 6", "stroke-linecap": "round" };
  const filled = { fill: colour, "fill-opacity": 0.26, "stroke-width": 2.5, ...dotted };
  const faint = { fill: colour, "fill-opacity": 0.06, "stroke-width": 2, ...dotted };
  return group(
    clouds.map(({ label, reached, spreadsTo }) =>
      shape(
        "g",
        { class: "cloud" },
        shape("title", {}, label),
        spreadsTo && shape("path", { class: "spread", d: around(pen, spreadsTo), ...faint }),
        shape("path", { d: around(pen, reached), ...filled }),
      ),
    ),
  );
}

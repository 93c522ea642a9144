import { formatCount, type Point } from "@lobber/core";
import type { OpenFile } from "../file/open.js";
import type { Part } from "../file/part.js";
import type { MapOptions, PortalOptions } from "../options.js";
import {
  checkCount,
  DEFAULT_CELL,
  type Drawing,
  inBounds,
  OTHER_CELL,
  rounded,
  type Wall,
} from "./drawing.js";
import { outlinedDoors } from "./outlined-doors.js";
import { pictureOf } from "./picture.js";

export function readUniversalVtt(
  source: OpenFile,
  { cell, openPortals }: MapOptions & PortalOptions,
): Drawing {
  const { root } = source;
  const [origin, extent] = [
    root.get("resolution", "map_origin"),
    root.get("resolution", "map_size"),
  ];
  const [left, top] = [origin.get("x").number(0), origin.get("y").number(0)];
  const size: Point = [extent.get("x").positive(), extent.get("y").positive()];
  const onMap = (point: Part): Point => [
    point.get("x").number() - left,
    point.get("y").number() - top,
  ];

  const walls: Wall[] = [];
  let cropped = 0;
  function add(start: Part, end: Part, nature: Pick<Wall, "kind" | "open">): void {
    const [from, to] = [onMap(start), onMap(end)];
    if (!touches(from, to, size)) cropped++;
    else walls.push({ from: scenePoint(from, start), to: scenePoint(to, end), ...nature });
    checkCount(walls.length, "walls", source.name);
  }

  for (const key of ["line_of_sight", "objects_line_of_sight"]) {
    for (const polyline of root.get(key).items()) {
      const points = polyline.items();
      for (let i = 1; i < points.length; i++)
        add(points[i - 1] as Part, points[i] as Part, { kind: "wall" });
    }
  }
  const isArkenforge = /arkenforge/i.test(root.get("software").text());
  const meant = openPortals ?? (isArkenforge ? "door" : undefined);
  const firstPortal = walls.length;
  for (const portal of root.get("portals").items()) {
    const [start, end] = portal.get("bounds").items();
    if (!start || !end) throw portal.get("bounds").mustBe("two points");
    if (portal.get("closed").value !== false) add(start, end, { kind: "door" });
    else add(start, end, meant === "door" ? { kind: "door", open: true } : { kind: "window" });
  }
  const portals = walls.splice(firstPortal);

  if (cell === undefined)
    source.note(`it does not say how long a cell is, so ${DEFAULT_CELL} is used.`, OTHER_CELL);
  if (cropped > 0) source.note(`left out ${formatCount(cropped, "wall")} outside the cropped map.`);
  const windows = portals.filter(({ kind }) => kind === "window").length;
  if (windows > 0 && meant === undefined) {
    source.note(
      `took ${formatCount(windows, "open portal")} for windows, which is what Dungeondraft means.`,
      { to: "take them for open doors", set: ["openPortals"], value: "door" },
    );
  }
  return {
    cell: cell ?? DEFAULT_CELL,
    grid: "square",
    centre: scenePoint([size[0] / 2, size[1] / 2], extent),
    walls: [...walls, ...(isArkenforge ? outlinedDoors(portals, walls) : portals)],
    tokens: [],
    picture: pictureOf(source, size),
  };
}

/** The format puts the corners of cells on whole numbers, and a scene their centres. */
function scenePoint([x, y]: Point, origin: Part): Point {
  return inBounds(rounded([x - 0.5, y - 0.5], 6), origin);
}

/** Whether any point of a segment lies in the rectangle from the origin to `size`, edges included. */
function touches(from: Point, to: Point, size: Point): boolean {
  let [enters, leaves] = [0, 1];
  for (const axis of [0, 1] as const) {
    // The margin is for the float noise of subtracting the origin.
    const [low, high] = [-1e-9 - from[axis], size[axis] + 1e-9 - from[axis]];
    const run = to[axis] - from[axis];
    if (run === 0) {
      if (low > 0 || high < 0) return false;
    } else {
      enters = Math.max(enters, Math.min(low / run, high / run));
      leaves = Math.min(leaves, Math.max(low / run, high / run));
    }
  }
  return enters <= leaves;
}

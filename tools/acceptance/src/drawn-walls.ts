import type { Point } from "@lobber/core";
import type { Line } from "./leaks.js";

interface Xy {
  readonly x: number;
  readonly y: number;
}

interface UniversalVtt {
  readonly resolution: { readonly map_origin: Xy; readonly map_size: Xy };
  readonly line_of_sight: Xy[][];
  readonly objects_line_of_sight?: Xy[][];
  readonly portals: { readonly bounds: Xy[]; readonly closed: boolean }[];
}

interface Foundry {
  readonly grid: number | { readonly size: number };
  readonly walls: {
    readonly c: [number, number, number, number];
    readonly move: number;
    readonly sight?: number;
    readonly sense?: number;
    readonly door: number;
    readonly ds: number;
  }[];
}

/** What stops a blast in a map file, exactly as it was drawn, read without the importer. */
export function drawnWalls(text: string, [padX, padY]: Point = [0, 0]): Line[] {
  const map = JSON.parse(text) as UniversalVtt | Foundry;
  if ("resolution" in map) return universalWalls(map);
  const size = typeof map.grid === "number" ? map.grid : map.grid.size;
  const at = (x: number, y: number): Point => [(x - padX) / size - 0.5, (y - padY) / size - 0.5];
  return map.walls
    .filter(({ door, ds, move, sight, sense }) =>
      door ? ds !== 1 : move !== 0 && (sight === 20 || sense === 1),
    )
    .map(({ c }) => [at(c[0], c[1]), at(c[2], c[3])]);
}

function universalWalls(map: UniversalVtt): Line[] {
  const { map_origin: origin, map_size: size } = map.resolution;
  const doors = map.portals.filter(({ closed }) => closed).map(({ bounds }) => bounds);
  const isInside = ([x, y]: Point): boolean =>
    x >= -0.5 && y >= -0.5 && x <= size.x - 0.5 && y <= size.y - 0.5;
  return [...map.line_of_sight, ...(map.objects_line_of_sight ?? []), ...doors]
    .map((polyline) => polyline.map(({ x, y }): Point => [x - origin.x - 0.5, y - origin.y - 0.5]))
    .flatMap((points) => points.slice(1).map((to, i): Line => [points[i] as Point, to]))
    .filter((wall) => wall.some(isInside));
}

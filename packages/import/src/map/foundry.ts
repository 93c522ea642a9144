import { formatCount, type Point, parseLength } from "@lobber/core";
import { quote } from "@lobber/core/internal";
import { compendium, type Source } from "../file/open.js";
import type { Part } from "../file/part.js";
import type { ImportOptions } from "../import-files.js";
import {
  checkCount,
  DEFAULT_CELL,
  type Drawing,
  scenePoint,
  type Token,
  type Wall,
} from "./drawing.js";

/** From pixels of the padded canvas to a scene's point. */
type Placing = (x: number, y: number, origin: Part) => Point;

const GRIDS = ["none", "square", "hex-pointy", "hex-pointy", "hex-flat", "hex-flat"] as const;
const TEAMS = new Map([
  [1, "friendly"],
  [0, "neutral"],
  [-1, "hostile"],
  [-2, "secret"],
]);

const SIGHT = { none: 0, limited: 10, normal: 20, near: 30, far: 40 } as const;
/** Up to Foundry 0.8, by `sense`. */
const OLD_SIGHT = [SIGHT.none, SIGHT.normal, SIGHT.limited];

export function readFoundry(source: Source, { cell }: ImportOptions): Drawing {
  const { root } = source;
  const [walls, tokens] = [root.get("walls").items(), root.get("tokens").items()];
  if ([...walls, ...tokens].some(({ value }) => typeof value === "string"))
    throw compendium(source.name);
  checkCount(walls.length, "walls", source.name);
  checkCount(tokens.length, "figures", source.name);

  const size = root.get("grid", "size").or(root.get("grid")).positive();
  const [width, height] = [root.get("width").positive(), root.get("height").positive()];
  const padding = root.get("padding").number(0.25);
  // Foundry multiplies by the reciprocal. Dividing rounds differently, and can be a whole cell out.
  const pad = (length: number): number => Math.ceil(padding * length * (1 / size)) * size;
  const place: Placing = (x, y, origin) =>
    scenePoint([(x - pad(width)) / size, (y - pad(height)) / size], origin);

  return {
    title: root.get("name").text(),
    cell: cell ?? cellOf(source),
    grid: gridOf(source),
    centre: scenePoint([width / size / 2, height / size / 2], root.get("width")),
    walls: wallsOf(walls, place, source),
    tokens: tokensOf(tokens, size, place, source),
  };
}

function gridOf({ root, note }: Source): Drawing["grid"] {
  const type = root.get("grid", "type").or(root.get("gridType"));
  const grid = GRIDS[type.number(1)];
  if (grid === undefined) throw type.mustBe("a kind of grid, from 0 to 5");
  if (grid.startsWith("hex"))
    note("it has a hex grid, and its walls and tokens may be offset from the hexes. Check them.");
  return grid;
}

function cellOf({ root, note }: Source): string {
  const distance = root.get("grid", "distance").or(root.get("gridDistance")).text();
  const units = root.get("grid", "units").or(root.get("gridUnits")).text();
  const written = `${distance} ${units}`.trim();
  const length = lengthOf(written);
  if (length) return length;
  note(
    `a cell of ${quote(written)} is not a length in ft, yd or m, so ${DEFAULT_CELL} is used (see --cell).`,
  );
  return DEFAULT_CELL;
}

function lengthOf(text: string): string | undefined {
  try {
    const { amount, unit, feet } = parseLength(text);
    return feet >= 0.001 ? `${amount} ${unit}` : undefined;
  } catch {
    return undefined;
  }
}

function wallsOf(written: readonly Part[], place: Placing, { note }: Source): Wall[] {
  const walls: Wall[] = [];
  let [oneWay, byDistance] = [0, 0];
  for (const wall of written) {
    const ends = wall.get("c");
    const pixels = ends.items().map((part) => part.number());
    if (pixels.length !== 4) throw ends.mustBe("four numbers");
    const [x0, y0, x1, y1] = pixels as [number, number, number, number];
    const sight = wall.get("sight").number(OLD_SIGHT[wall.get("sense").number(1)] ?? SIGHT.normal);
    const kind = kindOf(wall, sight);
    if (kind === undefined) continue;
    if (wall.get("dir").number(0) !== 0) oneWay++;
    if (kind === "window" && sight !== SIGHT.none) byDistance++;
    const open = kind === "door" && wall.get("ds").number(0) === 1;
    walls.push({ from: place(x0, y0, ends), to: place(x1, y1, ends), kind, open });
  }

  const passable = written.length - walls.length;
  const low = walls.filter(({ kind }) => kind === "low").length;
  if (passable > 0) note(`left out ${formatCount(passable, "wall")} that can be walked through.`);
  if (low > 0) note(`took ${formatCount(low, "terrain wall")} for low walls.`);
  if (byDistance > 0) note(`took ${formatCount(byDistance, "proximity wall")} for windows.`);
  if (oneWay > 0) note(`made ${formatCount(oneWay, "one-way wall")} block both ways.`);
  return walls;
}

function kindOf(wall: Part, sight: number): Wall["kind"] | undefined {
  if (wall.get("door").number(0) !== 0) return "door";
  if (wall.get("move").number(1) === 0) return undefined;
  if (sight === SIGHT.limited) return "low";
  return sight === SIGHT.none || sight === SIGHT.near || sight === SIGHT.far ? "window" : "wall";
}

function tokensOf(written: readonly Part[], size: number, place: Placing, source: Source): Token[] {
  const hidden = written.filter((token) => token.get("hidden").value === true).length;
  if (hidden > 0)
    source.note(`kept ${formatCount(hidden, "hidden token")}; remove any that are only markers.`);
  return written.map((token) => {
    const middle = (corner: string, extent: string): number =>
      token.get(corner).number(0) + (token.get(extent).number(1) * size) / 2;
    return {
      name: token.get("name").text(),
      at: place(middle("x", "width"), middle("y", "height"), token),
      team: TEAMS.get(token.get("disposition").number(Number.NaN)),
    };
  });
}

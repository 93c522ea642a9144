import type { Layout } from "@lobber/core/geometry";
import type { ComparisonEntry } from "@lobber/odds";
import type { Palette } from "../palette.js";
import { type Shape, shape } from "../shape.js";
import { type Box, fitted, focusBox } from "./box.js";
import { landingLayer, likelySpots } from "./chances.js";
import { figuresLayer, tokensOf } from "./figures.js";
import { aimLayer, sightingOf } from "./flight.js";
import { gridLayer, terrainLayer } from "./ground.js";
import type { Pen } from "./pen.js";

/** A window on the map, with its floor and grid, that clips the layers in it. */
export function mapWindow(
  pen: Pen,
  { board }: Layout,
  view: Box,
  layers: (Shape | undefined)[],
): Shape {
  const { scale, palette } = pen;
  const [x, y, width, height] = [view.x, view.y, view.width, view.height].map((n) => n * scale);
  return shape(
    "svg",
    { width, height, viewBox: [x, y, width, height].join(" ") },
    shape("rect", { x, y, width, height, fill: palette.floor }),
    gridLayer(pen, board.grid, view),
    layers,
  );
}

/** Each ruleset's landing pattern, all at one scale. */
export function smallMaps(
  layout: Layout,
  entries: readonly ComparisonEntry[],
  { palette, width, height }: { palette: Palette; width: number; height: number },
): Shape[] {
  const sighting = sightingOf(layout);
  const spots = entries.flatMap(({ odds }) => likelySpots(odds?.detonations ?? []));
  const ends = sighting ? [sighting.from ?? sighting.aim, sighting.aim] : [];
  const box = focusBox(layout, [...ends, ...spots]);
  // Room is short, so most of the margin goes.
  const snug = { x: box.x + 0.4, y: box.y + 0.4, width: box.width - 0.8, height: box.height - 0.8 };
  const { scale, view } = fitted(snug, width, height, 40);
  const pen = { scale, palette };
  const terrain = terrainLayer(pen, layout);
  const figures = figuresLayer(pen, tokensOf(layout));
  return entries.map(({ odds, at }) =>
    mapWindow(pen, layout, view, [
      terrain,
      sighting && aimLayer(pen, at ? { ...sighting, aim: at } : sighting, palette.faint),
      odds && landingLayer(pen, odds.detonations),
      figures,
    ]),
  );
}

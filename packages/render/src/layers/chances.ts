import { type Grid, type Outcome, type Point, turn } from "@lobber/core";
import { own } from "@lobber/core/json";
import type { Aim, FigureOdds, Odds } from "@lobber/odds";
import { isCorner } from "../happened.js";
import { group, type Shape, shape } from "../shape.js";
import { percent, text } from "../text.js";
import type { Token } from "./figures.js";
import { around, at, type Pen, sized, through } from "./pen.js";

/** Spots closer than this many pixels are drawn as one. */
const MERGED_WITHIN = 5;

/** A dot for each place where it may go off, whose area is its chance. */
export function landingLayer(pen: Pen, detonations: Odds["detonations"]): Shape {
  const { scale, palette } = pen;
  const merged = new Map<string, { at: Point; p: number }>();
  for (const { at, p } of detonations) {
    const key = at.map((part) => Math.round((part * scale) / MERGED_WITHIN)).join();
    const first = merged.get(key);
    merged.set(key, { at: first?.at ?? at, p: p + (first?.p ?? 0) });
  }
  const certain = sized(pen, 0.85, 19, 64);
  const dots = [...merged.values()].map(({ at: [x, y], p }) => {
    const r = Math.max(1.4, certain * Math.sqrt(Math.min(p, 1)));
    const [cx, cy] = [x * scale, y * scale];
    const lettering = {
      size: sized(pen, 0.2, 10, 13),
      fill: palette.ink,
      weight: 600,
      anchor: "middle",
    } as const;
    return [
      shape("circle", { cx, cy, r, fill: palette.landing, "fill-opacity": r > 12 ? 0.4 : 0.65 }),
      r >= 13 && scale >= 30 && p < 1 && text(cx, cy, percent(p), lettering),
    ];
  });
  return shape("g", { class: "landing" }, dots);
}

/** The places that hold nearly all of the chance, to frame a picture by. */
export function likelySpots(detonations: Odds["detonations"]): Point[] {
  let left = 0.97 * detonations.reduce((sum, { p }) => sum + p, 0);
  return detonations.flatMap(({ at, p }) => {
    left -= p;
    return left + p > 0 ? [at] : [];
  });
}

/** Notes each figure's chance of being put out, or failing that, of lesser harm. */
export function withChances(tokens: readonly Token[], figures: Odds["figures"]): Token[] {
  return tokens.map((token) => {
    const odds = own(figures, token.id);
    const isOut = token.outcome === "down" || token.outcome === "dead";
    return odds && !isOut ? { ...token, note: noteOf(odds) } : token;
  });
}

function noteOf({ out, outcome }: FigureOdds): Token["note"] {
  const note = (p: number, word: string, tone: Outcome): Token["note"] =>
    p >= 0.005 ? { words: `${percent(p)} ${word}`, tone } : undefined;
  return (
    note(out, "out", out >= 0.5 ? "down" : out >= 0.1 ? "wounded" : "hindered") ??
    note(outcome.wounded, "wounded", "unharmed") ??
    note(outcome.hindered, "hindered", "unharmed")
  );
}

const SHADES = 12;
const DIAMOND = [0, 90, 180, 270].map((angle) => turn([0.5, 0], angle));

/** Each legal spot, shaded by its score. Spots that do more harm than good are crossed. */
export function heatLayer(pen: Pen, grid: Grid, { spots }: Pick<Aim, "spots">): Shape {
  const { good, bad } = pen.palette;
  const [worst, best] = spots.reduce(
    ([low, high], { score }) => [Math.min(low, score), Math.max(high, score)],
    [0, 0],
  );
  // Where centres and corners are both spots, each has the diamond that is nearest to it. A few
  // centres among many corners are only the figures, and are drawn over the corners' squares.
  const centres = spots.filter(({ at }) => !isCorner(grid, at)).length;
  const tileAt = (point: Point): readonly Point[] => {
    const isFew = centres < spots.length / 4;
    const isWhole = centres === spots.length || (isFew && isCorner(grid, point));
    return isWhole ? grid.corners([0, 0]) : DIAMOND;
  };
  const paths = new Map<number, string[]>();
  for (const {
    at: [x, y],
    score,
  } of spots) {
    const shade = Math.round(SHADES * (score / ((score > 0 ? best : Math.max(best, -worst)) || 1)));
    if (shade === 0) continue;
    const corners = tileAt([x, y]).map(([dx, dy]): Point => [x + dx * 0.96, y + dy * 0.96]);
    if (!paths.has(shade)) paths.set(shade, []);
    paths.get(shade)?.push(shade > 0 ? around(pen, corners) : crossAt(pen, [x, y]));
  }
  const cells = [...paths].map(([shade, d]) => {
    const strength = Math.abs(shade) / SHADES;
    const paint =
      shade > 0
        ? { fill: good, "fill-opacity": 0.08 + 0.62 * strength ** 2 }
        : { stroke: bad, "stroke-width": 2, "stroke-opacity": 0.3 + 0.7 * strength };
    return shape("path", { d: d.join(""), ...paint });
  });
  return shape("g", { class: "heat" }, cells);
}

export function crossAt(pen: Pen, [x, y]: Point): string {
  const stroke = (tilt: number): string =>
    through(pen, [
      [x - 0.12, y - tilt],
      [x + 0.12, y + tilt],
    ]);
  return stroke(0.12) + stroke(-0.12);
}

/** A star, at the corner of the cell so that a figure there still shows. */
export function bestMark(pen: Pen, [x, y]: Point): Shape {
  const { paper, ink } = pen.palette;
  const points = Array.from({ length: 10 }, (_, i) => turn([0, i % 2 ? -0.45 : -1], 36 * i));
  const d = around({ ...pen, scale: sized(pen, 0.22, 7, 13) }, points);
  const paint = { fill: paper, stroke: ink, "stroke-width": 1.5, "stroke-linejoin": "round" };
  return group(at(pen, [x + 0.3, y - 0.3], shape("path", { class: "best", d, ...paint })));
}

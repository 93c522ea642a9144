import {
  type Assumption,
  distance,
  formatCount,
  formatNumber,
  formatPoint,
  type Point,
  type Result,
  type Scene,
} from "@lobber/core";
import { checkScene, grouped } from "@lobber/core/files";
import type { Layout } from "@lobber/core/geometry";
import type { Aim, Method, Odds } from "@lobber/odds";
import { extentOf, isCorner } from "../happened.js";
import { type Box, fitted, focusBox, wholeBox } from "../layers/box.js";
import {
  bestMark,
  crossAt,
  heatLayer,
  landingLayer,
  likelySpots,
  withChances,
} from "../layers/chances.js";
import { figuresLayer, type Token, tokensOf } from "../layers/figures.js";
import { aimLayer, burstMark, liveLayer, sightingOf } from "../layers/flight.js";
import { terrainLayer } from "../layers/ground.js";
import { tagsLayer, type WallChance, wallChances } from "../layers/labels.js";
import type { Pen } from "../layers/pen.js";
import { type Flown, flownAt, sideView } from "../layers/side-view.js";
import { mapWindow } from "../layers/small-map.js";
import { type Leftovers, leftoversOf, storyOf, tracksLayer } from "../layers/story.js";
import { blastLayer, cloudsLayer } from "../layers/zones.js";
import { LIGHT } from "../palette.js";
import { placed, type Shape, shape } from "../shape.js";
import { gap, heading, type Key, legend, paragraph, sheet, swatch } from "../sheet.js";
import { percent } from "../text.js";
import { CHARGE_KEY, LANDING_KEY, LIVE_KEY, SPREAD_KEY, teamKeys, terrainKeys } from "./keys.js";

const FRAMED_RADIUS = 8;

export function drawScene(scene: Scene): string {
  const { layout } = checkScene(scene);
  const sighting = sightingOf(layout);
  const leftovers = leftoversOf(scene, layout.board);
  const points = [...placesOf(leftovers), ...(sighting ? [sighting.aim] : [])];
  return mapSheet(scene, layout, {
    caption: `${formatCount(layout.figures.length, "figure")}.`,
    box: wholeBox(layout, points),
    over: (pen) => sighting && aimLayer(pen, sighting),
    keys: sighting?.isPlaced ? [CHARGE_KEY] : [],
  });
}

export function drawResult(result: Result): string {
  const { layout } = checkScene(result.scene);
  const story = storyOf(result, layout);
  const seed = result.seed === undefined ? "" : `, with the seed ${result.seed}`;
  const nearBursts = story.bursts.flatMap(([x, y]): Point[] => [
    [x - 1.5, y - 1.5],
    [x + 1.5, y + 1.5],
  ]);
  const hurt = story.tokens.filter(({ outcome }) => outcome !== "unharmed");
  const points = [
    story.flights.flatMap(({ path }) => path),
    nearBursts,
    story.moves.flat(),
    hurt.flatMap(extentOf),
    placesOf(story),
  ];
  const zones = [...new Set(story.areas.map(({ label }) => label))].join(", ");
  const edge = shape("circle", {
    r: 7,
    fill: "none",
    stroke: LIGHT.blast,
    "stroke-dasharray": "3 3",
  });
  const zoneKeys = [
    { mark: burstMark({ scale: 1, palette: LIGHT }, [0, 0]), label: "detonation" },
    { mark: swatch(LIGHT.blast, 0.35), label: `reached: ${zones}` },
    { mark: edge, label: "reach with no walls" },
  ];
  return mapSheet(
    result.scene,
    { ...layout, board: story.board },
    {
      caption: `Thrown under ${result.ruleset.id}${seed}.`,
      box: focusBox(layout, points.flat()),
      tokens: story.tokens,
      leftovers: story,
      bursts: story.bursts,
      flown: story.flown,
      under: (pen) => blastLayer(pen, story.areas),
      over: (pen) => tracksLayer(pen, story),
      keys: story.areas.length > 0 ? zoneKeys : [],
      assumptions: result.assumptions,
    },
  );
}

export function drawOdds(scene: Scene, odds: Odds): string {
  const { layout } = checkScene(scene);
  const sighting = sightingOf(layout);
  const ends = sighting ? [sighting.from ?? sighting.aim] : [];
  return mapSheet(scene, layout, {
    caption: `Odds under ${odds.ruleset.id}, ${methodOf(odds)}. “Out” is down or dead.`,
    box: focusBox(layout, [...ends, ...likelySpots(odds.detonations)]),
    tokens: withChances(tokensOf(layout), odds.figures),
    over: (pen) =>
      placed(0, 0, landingLayer(pen, odds.detonations), sighting && aimLayer(pen, sighting)),
    walls: wallChances(layout, odds.walls),
    keys: [LANDING_KEY, ...(sighting?.isPlaced ? [CHARGE_KEY] : [])],
    assumptions: odds.assumptions,
  });
}

export function drawAim(scene: Scene, aim: Aim): string {
  const { layout } = checkScene(scene);
  const { at, hex, score, friendlyRisk, figures } = aim.best;
  const corner = isCorner(layout.board.grid, at) ? "the corner " : "";
  const place = hex ? `the hex ${formatPoint(hex)}` : `${corner}${formatPoint(at)}`;
  const verdict = aim.gains
    ? `The best aim under ${aim.ruleset.id} is`
    : `No spot gains anything under ${aim.ruleset.id}. The least bad is`;
  const from = layout.figures.find(({ id }) => id === aim.thrower?.id)?.at;
  const risk = aim.thrower ? ` The risk to the thrower's side is ${percent(friendlyRisk)}.` : "";
  const useful = aim.spots.filter((spot) => Math.abs(spot.score) > Math.abs(score) / 10);
  const cross = crossAt({ scale: 40, palette: LIGHT }, [0, 0]);
  return mapSheet(scene, layout, {
    caption: `${verdict} ${place}, which scores ${formatNumber(score)} (${methodOf(aim)}).${risk}`,
    box: focusBox(layout, [from ?? at, at, ...useful.map((spot) => spot.at)]),
    tokens: withChances(tokensOf(layout), figures),
    under: (pen) => heatLayer(pen, layout.board.grid, aim),
    over: (pen) => aimLayer(pen, { from, aim: at }),
    best: at,
    keys: [
      { mark: bestMark({ scale: 1, palette: LIGHT }, [0, 0]), label: "best spot" },
      { mark: swatch(LIGHT.good, 0.7), label: "darker is better" },
      {
        mark: shape("path", { d: cross, stroke: LIGHT.bad, "stroke-width": 2 }),
        label: "harms the thrower's side more",
      },
    ],
    assumptions: aim.assumptions,
  });
}

/** A cloud's place is its edge, unless that would leave the figures too small to see. */
function placesOf({ live, clouds }: Leftovers): Point[] {
  const edges = clouds.flatMap(({ centre, reached, spreadsTo = reached }) => [
    centre,
    ...spreadsTo.filter((point) => distance(centre, point) <= FRAMED_RADIUS),
  ]);
  return [...live.map(({ at }) => at), ...edges];
}

function methodOf({ method, trials = 0 }: Method): string {
  return method === "exact" ? "exact" : `sampled from ${grouped(trials)} trials`;
}

interface MapPicture {
  readonly caption: string;
  readonly box: Box;
  /** By default, these two are the scene's own. */
  readonly tokens?: readonly Token[];
  readonly leftovers?: Leftovers;
  readonly bursts?: readonly Point[];
  readonly best?: Point;
  /** For the side view of a scene with height. By default, its own throw as it is aimed. */
  readonly flown?: Flown | undefined;
  readonly walls?: readonly WallChance[];
  /** Under the walls, and over them. */
  readonly under?: (pen: Pen) => Shape;
  readonly over: (pen: Pen) => Shape | undefined;
  readonly keys?: readonly Key[];
  readonly assumptions?: readonly Assumption[];
}

const LARGEST_CELL = 54;

function mapSheet(scene: Scene, layout: Layout, picture: MapPicture): string {
  const { board } = layout;
  const { box, keys = [], assumptions = [], tokens = tokensOf(layout) } = picture;
  const { live, clouds } = picture.leftovers ?? leftoversOf(scene, board);
  const snug = Math.min(LARGEST_CELL, 1100 / box.width, 860 / box.height);
  const [width, height] = [Math.max(680, box.width * snug), Math.max(300, box.height * snug)];
  const { scale, view } = fitted(box, width, height, LARGEST_CELL);
  const pen = { scale, palette: LIGHT };
  const map = mapWindow(pen, layout, view, [
    cloudsLayer(pen, clouds),
    picture.under?.(pen),
    terrainLayer(pen, layout),
    picture.over(pen),
    figuresLayer(pen, tokens),
    liveLayer(pen, live),
    picture.best && bestMark(pen, picture.best),
    tagsLayer(pen, { ...picture, board, tokens, clouds, live }, view),
  ]);
  const pending = [
    ...(live.length > 0 ? [LIVE_KEY] : []),
    ...(clouds.some(({ spreadsTo }) => spreadsTo) ? [SPREAD_KEY] : []),
  ];
  const sighting = picture.best ? undefined : sightingOf(layout);
  const flown = picture.flown ?? (sighting && flownAt(sighting, board, tokens));
  const title = scene.title ?? "A grenade";
  return sheet(title, width, [
    heading(title, width, 16),
    paragraph(`${picture.caption} A cell is ${board.describe(1)}.`, width),
    gap(10),
    { height, shapes: [map] },
    gap(10),
    legend([...teamKeys(tokens), ...terrainKeys(layout), ...keys, ...pending], {
      palette: LIGHT,
      width,
    }),
    ...(flown && board.hasHeight
      ? [
          gap(8),
          heading("From the side, along the throw", width, 13),
          sideView(flown, { palette: LIGHT, width }),
          gap(10),
        ]
      : []),
    ...assumptions.map(({ text }) => paragraph(`Assumed: ${text}`, width)),
  ]);
}

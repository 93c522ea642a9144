import {
  distance,
  formatCount,
  type Point,
  type Result,
  samePoint,
  within,
  type Zone,
} from "@lobber/core";
import type { Layout, SceneBoard } from "@lobber/core/geometry";
import { type DrawnBlast, type DrawnCloud, extentOf, happenedIn } from "@lobber/render/happened";
import type { Row } from "../page/page.js";
import { OUTCOME_TONES } from "../views/outcomes.js";
import type { Mark } from "./canvas.js";
import { boxAround } from "./frame.js";
import { cornersOf, Ground } from "./ground.js";

const MOST_ROWS = 17;
const MOST_THROWS = 4;
const OUTER = "░";
const RINGS_INWARD = [OUTER, "▒", "▓", "█"];
const FLIGHT: Mark = { text: "•", tone: "cyan", means: "flight" };
const AIM: Mark = { text: "*", tone: "cyan", means: "aim point" };
const BURST: Mark = { text: "@", tone: "magenta", means: "goes off" };
const LIVE: Mark = { text: "!", tone: "magenta", means: "still live" };

type Shade = (point: Point) => Mark | undefined;

function reaches({ radius, shape }: Zone, from: Point, to: Point): boolean {
  const dx = Math.abs(to[0] - from[0]);
  const dy = Math.abs(to[1] - from[1]);
  if (shape === "square") return within(Math.max(dx, dy), radius);
  return within(shape === "diamond" ? dx + dy : distance(from, to), radius);
}

/** Gives the mark of the smallest zone of a blast that reaches a point. */
function blastShade({ at, zones, board }: DrawnBlast, ground: Ground): Shade {
  const isInSight = ground.sightFrom(at, board);
  const rings = zones
    .toSorted((a, b) => a.radius - b.radius)
    .map((zone, i) => {
      const mark: Mark = {
        text: RINGS_INWARD[zones.length - 1 - i] ?? "█",
        tone: "yellow",
        means: zone.label,
      };
      return { zone, mark };
    });
  return (point) => {
    const ring = rings.find(({ zone }) => reaches(zone, at, point));
    return ring && (ring.zone.throughWalls || isInSight(point)) ? ring.mark : undefined;
  };
}

function cloudShade(cloud: DrawnCloud, board: SceneBoard, ground: Ground): Shade {
  const { at, label, rounds, radius, widest, throughWalls } = cloud;
  const isInSight = ground.sightFrom(at, board);
  const left = rounds > 0 ? `${formatCount(rounds, "round")} left` : "now cleared";
  const means = `${label}, ${left}${widest > radius ? ", spreading" : ""}`;
  const mark: Mark = { text: "≈", tone: "green", means };
  return (point) =>
    reaches(cloud, at, point) && (throughWalls || isInSight(point)) ? mark : undefined;
}

/** The flights, blasts and clouds, with each figure where it ended up. */
export function throwMap(
  result: Result,
  layout: Layout,
  letters: ReadonlyMap<string, string>,
): Row[] | undefined {
  const happened = happenedIn(result, layout, MOST_THROWS);
  const { board, figures, flights, blasts, live, clouds } = happened;
  const sites = [...blasts, ...live, ...clouds].map(({ at }) => at);
  if (flights.length + sites.length === 0) return undefined;

  const struck = new Set(result.events.map(({ figure }) => figure));
  const needed = [
    ...flights.flatMap(({ path, aim }) => [...path, aim]),
    ...sites,
    ...figures.filter(({ id }) => struck.has(id)).flatMap(extentOf),
  ];
  const reach = [
    ...blasts.flatMap(({ at, zones }) => zones.map((zone) => ({ ...zone, at }))),
    ...clouds,
  ];
  const wanted = reach.flatMap(({ at, radius }) => cornersOf(boxAround([at], radius)));
  const ground = new Ground({ ...layout, board }, needed, wanted, MOST_ROWS);
  const { canvas } = ground;

  const shades = [
    ...clouds.toReversed().map((cloud) => cloudShade(cloud, board, ground)),
    ...blasts.map((blast) => blastShade(blast, ground)),
  ];
  ground.drawFloor((point) => {
    const marks = shades.flatMap((shade) => shade(point) ?? []);
    return marks.find(({ text }) => text !== OUTER) ?? marks.at(-1);
  }, "dotted");

  for (const { path } of flights)
    for (let leg = 1; leg < path.length; leg++)
      canvas.trace(path[leg - 1] as Point, path[leg] as Point, (column, row) =>
        canvas.put(Math.round(column), Math.round(row), FLIGHT),
      );
  ground.drawObstacles();
  ground.drawFigures(figures, ({ id, outcome }) => ({
    text: letters.get(id) as string,
    tone: OUTCOME_TONES[outcome] ?? "bold",
  }));
  for (const { at } of blasts) canvas.pin(at, BURST);
  for (const { at } of live) canvas.pin(at, LIVE);
  for (const { aim, path } of flights)
    if (!samePoint(aim, path.at(-1) ?? aim)) canvas.pin(aim, AIM);

  const isCut = result.detonations.length > MOST_THROWS;
  return canvas.lines(
    ground.scale,
    ...ground.heightsOf(figures),
    ...(isCut ? [`the last ${MOST_THROWS} throws only`] : []),
  );
}

import { distance, type Point, type Result, samePoint, within, type Zone } from "@lobber/core";
import type { Layout } from "@lobber/core/internal";
import type { Row } from "../page/page.js";
import { OUTCOME_TONES } from "../views/outcomes.js";
import type { Mark } from "./canvas.js";
import { boxAround } from "./frame.js";
import { cornersOf, Ground } from "./ground.js";

const MOST_ROWS = 17;
/** Of a long sequence, only the last throws are drawn. */
const MOST_THROWS = 4;
const [INNER, OUTER] = ["▒", "░"];
const FLIGHT: Mark = { text: "•", tone: "cyan", means: "flight" };
const AIM: Mark = { text: "*", tone: "cyan", means: "aim point" };
const BURST: Mark = { text: "@", tone: "magenta", means: "goes off" };
const LIVE: Mark = { text: "!", tone: "magenta", means: "still live" };

interface Flight {
  readonly order: number;
  readonly path: readonly Point[];
  readonly aim: Point;
  readonly at: Point;
}

interface Blast {
  readonly order: number;
  readonly at: Point;
  readonly zones: readonly Zone[];
  readonly openDoors: readonly string[];
}

function reaches({ radius, shape }: Zone, from: Point, to: Point): boolean {
  const dx = Math.abs(to[0] - from[0]);
  const dy = Math.abs(to[1] - from[1]);
  if (shape === "square") return within(Math.max(dx, dy), radius);
  return within(shape === "diamond" ? dx + dy : distance(from, to), radius);
}

/** Gives the mark of the smallest zone of a blast that reaches a point. */
function shadeOf(
  { at, zones, openDoors }: Blast,
  ground: Ground,
): (point: Point) => Mark | undefined {
  const isInSight = ground.sightFrom(at, openDoors);
  const rings = zones
    .toSorted((a, b) => a.radius - b.radius)
    .map((zone, i) => {
      const mark: Mark = {
        text: i < zones.length - 1 ? INNER : OUTER,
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

/** The flight and the blast, with each figure where it ended up. */
export function throwMap(
  { events, figures }: Result,
  layout: Layout,
  letters: ReadonlyMap<string, string>,
): Row[] | undefined {
  const dataOf = <V>(type: string): V[] =>
    events.filter((event) => event.type === type).map(({ data }) => data as V);
  const allBlasts = dataOf<Blast>("detonation");
  const [flights, blasts] = [dataOf<Flight>("flight"), allBlasts].map((all) =>
    all.slice(-MOST_THROWS),
  ) as [Flight[], Blast[]];
  if (flights.length + blasts.length === 0) return undefined;

  const struck = new Set(events.map(({ figure }) => figure));
  const needed = [
    ...flights.flatMap(({ path, aim }) => [...path, aim]),
    ...blasts.map(({ at }) => at),
    ...Object.entries(figures).flatMap(([id, { at }]) => (struck.has(id) ? [at] : [])),
  ];
  const reach = blasts.flatMap(({ at, zones }) =>
    zones.flatMap(({ radius }) => cornersOf(boxAround([at], radius))),
  );
  const ground = new Ground(layout, needed, reach, MOST_ROWS);
  const { canvas } = ground;

  const shades = blasts.map((blast) => shadeOf(blast, ground));
  ground.drawFloor((point) => {
    let mark: Mark | undefined;
    for (let i = 0; i < shades.length && mark?.text !== INNER; i++)
      mark = shades[i]?.(point) ?? mark;
    return mark;
  }, "dotted");

  for (const { path } of flights)
    for (let leg = 1; leg < path.length; leg++)
      canvas.trace(path[leg - 1] as Point, path[leg] as Point, (column, row) =>
        canvas.put(Math.round(column), Math.round(row), FLIGHT),
      );
  ground.drawObstacles(blasts.at(-1)?.openDoors);
  const gone = new Set(events.map(({ data }) => (data.action === "remove" ? data.who : undefined)));
  for (const [id, { at, outcome }] of Object.entries(figures))
    if (!gone.has(id))
      canvas.pin(at, { text: letters.get(id) as string, tone: OUTCOME_TONES[outcome] ?? "bold" });
  for (const { at } of blasts) canvas.pin(at, BURST);
  const lastFlights = new Map(flights.map((flight) => [flight.order, flight]));
  for (const { order, at } of lastFlights.values())
    if (!allBlasts.some((blast) => blast.order === order)) canvas.pin(at, LIVE);
  for (const { aim, at } of flights) if (!samePoint(aim, at)) canvas.pin(aim, AIM);

  const isCut = allBlasts.length > MOST_THROWS;
  return canvas.lines(ground.scale, ...(isCut ? [`the last ${MOST_THROWS} throws only`] : []));
}

import {
  formatCount,
  formatNumber,
  type Length,
  LobberError,
  parseLength,
  type Ruleset,
  roundHalfUp,
  type Scene,
  type SceneWall,
} from "@lobber/core";
import { badInput, grouped, LIMITS, quote } from "@lobber/core/files";
import { cellFor, type Distance, inCells, readDistance, scaleOf } from "./scale.js";
import type { Foe, GroundNote, QuickThrow } from "./types.js";

type Spot = [x: number, y: number];

/** Where everything stands. The thrower is at [0, 0] and throws along x, so right is greater y. */
export interface Ground {
  readonly cell: string;
  readonly aim: Spot;
  readonly foes: readonly Spot[];
  readonly walls: readonly SceneWall[];
  readonly notes: readonly GroundNote[];
  /** Any other distance, as this ground takes it. */
  cellsIn(distance: string | number): number;
}

/** With no ruleset, a cell is one of the range's unit. */
export function groundOf(quick: QuickThrow, ruleset: Ruleset | undefined): Ground {
  const range = about("range", () => readDistance(quick.range));
  const scale = scaleOf(ruleset, quick.rules);
  const given = quick.cell;
  const cell = given === undefined ? cellFor(range, scale) : about("cell", () => readCell(given));
  const notes: GroundNote[] = [];
  if (scale.countsCells && given === undefined && range.feet !== undefined && range.unit === "ft") {
    const counted = ruleset?.meta.measure?.unit === "inch" ? "inches" : "squares";
    const text = `${ruleset?.meta.title} counts ${counted} of no set length, so ${say(range)} is taken as ${formatNumber(range.amount)} ${counted}. Say how many you mean, such as 6sq`;
    notes.push({ code: "counts-cells", text });
  }

  function cellsIn(written: string | number): number {
    const distance = readDistance(written, range);
    const exact = inCells(distance, cell, scale);
    if (Math.abs(exact) > LIMITS.coordinate)
      throw badInput("limit", `this is beyond the limit of ${grouped(LIMITS.coordinate)} cells`);
    if (!scale.hasSquare || given !== undefined) return exact;
    const squares = Math.sign(exact) * roundHalfUp(Math.abs(exact)) + 0;
    if (Math.abs(squares - exact) > 1e-6) {
      const length = say({ ...cell, amount: squares * cell.amount });
      const text = `${say(distance)} goes to the nearest square, which is ${length} (${formatCount(squares, "square")})`;
      notes.push({ code: "moved", text });
    }
    return squares;
  }

  const x = about("range", () => cellsIn(quick.range));
  const step = inCells({ amount: 1 }, cell, scale);
  const foes = foesOf(quick);
  const spots = about(quick.targets ? "targets" : "foes", () =>
    foes.map(({ distance }, i): Spot => {
      const cells = distance === undefined ? Math.ceil(i / 2) * step : cellsIn(distance);
      return quick.targets ? [x + cells, 0] : [x, (i % 2 === 1 || i === 0 ? cells : -cells) + 0];
    }),
  );
  return {
    cell: `${cell.amount} ${cell.unit}`,
    aim: [x, 0],
    foes: spots,
    walls: spots.filter((_, i) => foes[i]?.cover).map((spot) => coverFor(spot, step)),
    notes: [...notes],
    cellsIn,
  };
}

/** The foes, however they were given. */
export function foesOf({ foes, targets }: QuickThrow): readonly Foe[] {
  if (targets && foes !== undefined)
    throw badInput("usage", "give either foes in a row or targets along the throw", ["foes"]);
  if (targets) return targets.map((distance) => ({ distance }));
  if (typeof foes === "object") return foes;
  const length = foes ?? 1;
  if (Number.isInteger(length) && length >= 1 && length < LIMITS.figures)
    return Array.from({ length }, () => ({}));
  const text = `the number of foes must be a whole number from 1 to ${grouped(LIMITS.figures - 1)}`;
  throw badInput("bad-value", `${text}, not ${quote(foes)}`, ["foes"]);
}

/** A low wall along one side of a foe's square. */
function coverFor([x, y]: Spot, step: number): SceneWall {
  const half = step / 2;
  if (y === 0) return { kind: "low", from: [x - half, -half], to: [x - half, half] };
  const edge = y - Math.sign(y) * Math.min(half, Math.abs(y) / 2);
  return { kind: "low", from: [x - half, edge], to: [x + half, edge] };
}

/** A scene's cell, positions and walls, which are all that differs from one ground to another. */
export function laidOn(scene: Scene, { cell, aim, foes, walls }: Ground): Scene {
  const figures = (scene.figures ?? []).map((figure, i) => ({
    ...figure,
    at: foes[i - 1] ?? ([0, 0] as Spot),
  }));
  // Naming the figure that stands there allows a throw straight at it.
  const struck = figures.slice(1).find(({ at }) => at[0] === aim[0] && at[1] === 0);
  return {
    ...scene,
    cell,
    figures,
    ...(walls.length > 0 && { walls: [...walls] }),
    throw: { ...scene.throw, at: struck?.id ?? aim },
  };
}

function readCell(text: string): Length {
  const cell = parseLength(text);
  if (cell.amount === 0) throw badInput("bad-value", "a cell must be longer than 0");
  return cell;
}

function say(distance: Distance): string {
  return `${formatNumber(distance.amount)} ${distance.feet === undefined ? "sq" : distance.unit}`;
}

/** Gives any mistake the key of the value that was being read. */
export function about<V>(key: keyof QuickThrow, read: () => V): V {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof LobberError)) throw error;
    throw new LobberError(error.kind, error.code, error.note, [key]);
  }
}

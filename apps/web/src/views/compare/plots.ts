import { type Palette, seriesColour } from "@lobber/render/layers";
import { type Marks, marked, percent } from "@lobber/render/views";
import * as Plot from "@observablehq/plot";

export interface Reading extends Marks {
  /** An amount, or a name where the values are not numbers. */
  readonly x: number | string;
  readonly p: number;
  readonly series: number;
  /** What it is a chance of: "Frag at 10 yd". */
  readonly about: string;
}

/** In the order of the marks that teams have on the map, which the key uses. */
const SYMBOLS = ["circle", "square", "hexagon", "diamond", "triangle"] as const;
/** With more readings than this on a line, its marks would hide it. */
const MOST_MARKED = 40;

/** Chances against a value, with a line for each series. */
export function chancePlot(
  readings: readonly Reading[],
  axis: string,
  palette: Palette,
  width: number,
): Element {
  const colour = ({ series }: Reading): string => seriesColour(palette, series);
  const title = (one: Reading): string => `${one.about}: ${marked(percent(one.p), one)}`;
  const places = [...new Set(readings.map(({ x }) => x))];
  const isWhole = places.every(Number.isInteger);
  const scale: Plot.ScaleOptions =
    typeof places[0] === "string"
      ? { type: "point", domain: places, tickRotate: places.length * 70 > width ? -25 : 0 }
      : { tickFormat: (x: number) => (isWhole && !Number.isInteger(x) ? "" : String(x)) };
  return Plot.plot({
    ariaLabel: `By ${axis}. ${readings.map(title).join(". ")}`,
    style: { fontFamily: "inherit", fontSize: "12px", overflow: "visible" },
    width,
    height: 250,
    marginLeft: 42,
    marginBottom: scale.tickRotate ? 64 : 40,
    x: { ...scale, label: axis, labelAnchor: "center", labelArrow: "none" },
    y: {
      domain: [0, 1],
      label: null,
      grid: true,
      ticks: 5,
      tickSize: 0,
      tickFormat: (p) => percent(p),
    },
    color: { type: "identity" },
    marks: [
      Plot.ruleY([0], { strokeOpacity: 0.5 }),
      Plot.line(readings, { x: "x", y: "p", z: "series", stroke: colour, strokeWidth: 2 }),
      Plot.dot(readings, {
        x: "x",
        y: "p",
        r: places.length > MOST_MARKED ? 1 : 3.6,
        stroke: colour,
        fill: (one: Reading) => (one.assumed ? palette.paper : colour(one)),
        symbol: ({ series }: Reading) => SYMBOLS[series % SYMBOLS.length],
      }),
      Plot.tip(readings, Plot.pointer({ x: "x", y: "p", title, fill: palette.paper })),
    ],
  });
}

import type { Outcome } from "@lobber/core";

export interface Palette {
  readonly paper: string;
  readonly floor: string;
  readonly grid: string;
  readonly ink: string;
  readonly faint: string;
  readonly wall: string;
  readonly solid: string;
  readonly door: string;
  readonly window: string;
  readonly low: string;
  readonly blast: string;
  readonly cloud: string;
  readonly landing: string;
  readonly good: string;
  readonly bad: string;
  /** For teams, and for the lines of a chart. */
  readonly series: readonly string[];
  /** Ordered by lightness, so that they read without hue. */
  readonly outcomes: Readonly<Record<Outcome, { readonly fill: string; readonly text: string }>>;
}

// The hues follow Okabe and Ito's set for colour-blind readers. Hue is never the only cue.

export const LIGHT: Palette = {
  paper: "#ffffff",
  floor: "#f7f4ed",
  grid: "#e3ded2",
  ink: "#1f242b",
  faint: "#5d646e",
  wall: "#2f3640",
  solid: "#59616d",
  door: "#9a6426",
  window: "#3d9bd1",
  low: "#ab9560",
  blast: "#e8850c",
  cloud: "#5b8f84",
  landing: "#6f54b5",
  good: "#00876c",
  bad: "#c8500a",
  series: ["#0069aa", "#c44e00", "#007f5f", "#a84d86", "#8a6d00", "#4d5560"],
  outcomes: {
    unharmed: { fill: "#e6e4de", text: "#1f242b" },
    hindered: { fill: "#f6dd8c", text: "#1f242b" },
    wounded: { fill: "#eda04a", text: "#1f242b" },
    down: { fill: "#b23a2e", text: "#ffffff" },
    dead: { fill: "#3d1626", text: "#ffffff" },
  },
};

export const DARK: Palette = {
  paper: "#1b1f25",
  floor: "#14171c",
  grid: "#272c34",
  ink: "#eceae4",
  faint: "#a3aab4",
  wall: "#b9c0ca",
  solid: "#3b434f",
  door: "#d39a55",
  window: "#63b9ea",
  low: "#a8935e",
  blast: "#f59b2b",
  cloud: "#7fb8ab",
  landing: "#b09af0",
  good: "#35c4a2",
  bad: "#f07f3c",
  series: ["#5cb3ec", "#f58a4b", "#3cc79f", "#de93c2", "#d9bd4a", "#aab2bd"],
  outcomes: {
    unharmed: { fill: "#343a44", text: "#eceae4" },
    hindered: { fill: "#6b5d2b", text: "#ffffff" },
    wounded: { fill: "#c07a26", text: "#14171c" },
    down: { fill: "#ff8f7d", text: "#14171c" },
    dead: { fill: "#ffe1e6", text: "#14171c" },
  },
};

export function seriesColour({ series }: Palette, index: number): string {
  return series[index % series.length] as string;
}

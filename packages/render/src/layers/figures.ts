import { isOut, type Outcome, turn } from "@lobber/core";
import type { Layout } from "@lobber/core/geometry";
import { impliedOutcome } from "@lobber/core/runner";
import type { DrawnFigure } from "../happened.js";
import { type Palette, seriesColour } from "../palette.js";
import { group, type Shape, shape } from "../shape.js";
import { text } from "../text.js";
import { around, at, type Pen, sized } from "./pen.js";

/** A figure as it is drawn. */
export interface Token extends DrawnFigure {
  /** Written beside it, in place of its outcome. */
  readonly note?: { readonly words: string; readonly tone: Outcome } | undefined;
}

export function tokensOf({ figures }: Layout): Token[] {
  return figures.map(({ id, at, size, team, posture, elevation, state = {} }) => {
    const implied = impliedOutcome(state.damage ?? 0, state.conditions?.length ?? 0);
    return { id, at, size, team, posture, elevation, outcome: state.outcome ?? implied };
  });
}

const NAMED_COLOURS = ["blue", "red", "green", "purple", "yellow", "grey"];

/** Each team's place in the palette. One that is named after a colour gets that colour. */
export function teamStyles(figures: readonly { readonly team: string }[]): Map<string, number> {
  const teams = [...new Set(figures.map(({ team }) => team))];
  const taken = new Set(teams.map((team) => NAMED_COLOURS.indexOf(team)));
  let free = -1;
  return new Map(
    teams.map((team) => {
      if (NAMED_COLOURS.includes(team)) return [team, NAMED_COLOURS.indexOf(team)];
      do free++;
      while (taken.has(free));
      return [team, free];
    }),
  );
}

/** Teams differ in outline as well as colour: these are corners, the first one's angle, and size. */
const OUTLINES = [undefined, [4, 45, 1.16], [6, 30, 1.04], [4, 0, 1.16], [3, -90, 1.3]] as const;

export function teamMark(palette: Palette, style: number, radius: number, hollow = false): Shape {
  const colour = seriesColour(palette, style);
  const paint = {
    fill: hollow ? palette.paper : colour,
    stroke: colour,
    "stroke-width": radius * 0.18,
    "stroke-linejoin": "round",
  };
  const outline = OUTLINES[style % OUTLINES.length];
  if (outline === undefined) return shape("circle", { r: radius * 0.92, ...paint });
  const [count, first, size] = outline;
  const corners = Array.from({ length: count }, (_, i) =>
    turn([size, 0], first + (360 * i) / count),
  );
  return shape("path", { d: around({ palette, scale: radius * 0.95 }, corners), ...paint });
}

export function tokenRadius(pen: Pen): number {
  return sized(pen, 0.34, 4.5, 22);
}

/** In pixels. A large figure nearly fills its cells. */
export function radiusOf(pen: Pen, { size = 1 }: Pick<Token, "size">): number {
  return size === 1 ? tokenRadius(pen) : Math.max(tokenRadius(pen), 0.4 * size * pen.scale);
}

export function figuresLayer(pen: Pen, tokens: readonly Token[]): Shape {
  const styles = teamStyles(tokens);
  const largestFirst = tokens.toSorted((a, b) => (b.size ?? 1) - (a.size ?? 1));
  return group(
    largestFirst.map((token) =>
      shape(
        "g",
        { class: "figure", "data-id": token.id, "data-outcome": token.outcome },
        shape("title", {}, `${token.id} (${token.team}): ${token.outcome}`),
        tokenShape(pen, token, styles.get(token.team) ?? 0),
      ),
    ),
  );
}

const LETTERED_RADIUS = 6.5;

/** Whether its token shows the whole of its name. */
export function isSpelt(pen: Pen, token: Token): boolean {
  return initials(token.id) === token.id && radiusOf(pen, token) >= LETTERED_RADIUS;
}

/** The number that tells namesakes apart is kept: `skeleton-2` is S2. */
function initials(id: string): string {
  const letters = [...id];
  if (letters.length <= 2) return id;
  return (letters[0] as string).toUpperCase() + (/(?<!\d)\d\d?$/.exec(id)?.[0] ?? "");
}

function tokenShape(pen: Pen, token: Token, style: number): Shape {
  const { palette } = pen;
  const radius = radiusOf(pen, token);
  const out = isOut(token.outcome);
  const colour = seriesColour(palette, style);
  const r = radius * 0.95;
  const strokes = `M${-r} ${r}L${r} ${-r}${token.outcome === "dead" ? `M${-r} ${-r}L${r} ${r}` : ""}`;
  const letters = initials(token.id);
  const size = radius * ([1.1, 0.9][letters.length - 1] ?? 0.7);
  const fill = out ? palette.ink : palette.paper;
  const mark = teamMark(palette, style, radius, out);
  return at(
    pen,
    token.at,
    // A large one lets the walls and the blast under it show.
    (token.size ?? 1) > 1 ? shape("g", { opacity: 0.8 }, mark) : mark,
    out &&
      shape("path", { d: strokes, stroke: colour, "stroke-width": radius * 0.13, opacity: 0.7 }),
    radius >= LETTERED_RADIUS && text(0, 0, letters, { size, fill, weight: 700, anchor: "middle" }),
  );
}

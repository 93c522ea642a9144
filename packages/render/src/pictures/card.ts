import { type Point, turn } from "@lobber/core";
import type { Card } from "@lobber/quick";
import { placed, shape, short } from "../shape.js";
import { type Block, gap, heading, paragraph, row, stack, svgFile } from "../sheet.js";
import { text } from "../text.js";
import { type CardSection, cardView, type Diagram } from "../views/index.js";
import { ruledTable } from "./table.js";

/** In millimetres: what A4 and Letter have in common, inside a margin of 12. */
const PAGE = { width: 186, height: 250 };
const WIDTH = 700;
const GUTTER = 28;
const HALF = (WIDTH - GUTTER) / 2;
const INK = "#000";

/** A card as one page of SVG, in black and white, that fits both A4 and Letter. */
export function drawCard(card: Card): string {
  const { title, subtitle, sections, diagrams } = cardView(card);
  const drawn = diagrams.filter(({ dice }) => dice);
  const section = ({ heading: name, table, lines }: CardSection, width: number): Block => {
    const unsaid = lines.filter((line) => !drawn.some((diagram) => diagram.line === line));
    return stack([
      gap(14),
      heading(name, width, 15, INK),
      ...(table ? [ruledTable(table, width, table.rows.length > 12 ? 2 : 6), gap(6)] : []),
      ...(unsaid.length < lines.length ? diagramRows(drawn, card.cell) : []),
      ...unsaid.flatMap((line) => [paragraph(line, width, INK), gap(3)]),
    ]);
  };
  const rule = shape("path", { d: `M0 6H${WIDTH}`, stroke: INK, "stroke-width": 2 });
  const { height, shapes } = stack([
    heading(title, WIDTH, 24, INK),
    paragraph(subtitle, WIDTH, INK),
    { height: 6, shapes: [rule] },
    row(
      sections.slice(0, 2).map((each) => section(each, HALF)),
      HALF + GUTTER,
    ),
    ...sections.slice(2).map((each) => section(each, WIDTH)),
  ]);
  // A card with more to say is drawn smaller, so that it is always one page.
  const scale = Math.max((WIDTH + 4) / PAGE.width, height / PAGE.height);
  const [across, down] = [PAGE.width * scale, PAGE.height * scale];
  const size = { width: `${PAGE.width}mm`, height: `${PAGE.height}mm` };
  return svgFile(title, { ...size, viewBox: `0 0 ${short(across)} ${short(down)}` }, [
    shape("rect", { width: across, height: down, fill: "#fff" }),
    placed((across - WIDTH) / 2, 0, shapes),
  ]);
}

function diagramRows(diagrams: readonly Diagram[], cell: number): Block[] {
  const across = Math.min(2, diagrams.length);
  const blocks = diagrams.map((each) => diagram(each, cell, HALF / across, across > 1 ? 56 : 68));
  return blocks.flatMap((_, i) =>
    i % across ? [] : row(blocks.slice(i, i + across), HALF / across),
  );
}

/** Each face's number where it sends the grenade. The throw comes from below. */
function diagram({ name, faces }: Diagram, cell: number, width: number, radius: number): Block {
  const farthest = Math.max(cell * 1.5, ...faces.map(({ length = 0 }) => length));
  const square = (radius * cell) / farthest;
  const isGrid = faces.some(({ length }) => length !== undefined);
  const spots = new Map<string, { at: Point; rolls: number[] }>();
  for (const { roll, degrees, length = farthest } of faces) {
    const at = turn([0, (-radius * length) / farthest], degrees);
    const key = at.map(short).join();
    spots.set(key, { at, rolls: [...(spots.get(key)?.rolls ?? []), roll] });
  }
  const edge = (Math.floor(farthest / cell - 0.5) + 0.5) * square;
  const grid = Array.from({ length: Math.round((2 * edge) / square) + 1 }, (_, i) => {
    const along = short(i * square - edge);
    return `M${along} ${short(-edge)}V${short(edge)}M${short(-edge)} ${along}H${short(edge)}`;
  });
  const spokes = [...spots.values()].map(({ at }) => `M0 0L${at.map(short).join(" ")}`);
  const marks = [...spots.values()].map(({ at: [x, y], rolls }) => {
    const words = rolls.join(",");
    const half = Math.max(9.5, 3.6 * words.length + 3);
    const box = { x: x - half, y: y - 9.5, width: 2 * half, height: 19, rx: 9.5 };
    return [
      shape("rect", { ...box, fill: "#fff", stroke: INK }),
      text(x, y, words, { size: 11, fill: INK, weight: 700, anchor: "middle" }),
    ];
  });
  const picture = placed(
    width / 2,
    radius + 14,
    shape("path", { d: (isGrid ? grid : spokes).join(""), stroke: "#888", fill: "none" }),
    shape("circle", { r: 3.5, fill: INK }),
    marks,
    text(0, radius + 24, `${name}, thrown ↑`, { size: 12, fill: INK, anchor: "middle" }),
  );
  return { height: 2 * radius + 52, shapes: [picture] };
}

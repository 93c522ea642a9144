import { LIGHT, type Palette } from "./palette.js";
import { placed, type Shape, shape, short, toMarkup } from "./shape.js";
import { clipped, FONT, text, widthOf, wrapped } from "./text.js";

const MARGIN = 24;

/** The room that a drawing has, in pixels, and its colours. */
export interface Frame {
  readonly palette: Palette;
  readonly width: number;
}

/** Part of a sheet. Blocks are stacked from the top. */
export interface Block {
  readonly height: number;
  readonly shapes: readonly Shape[];
}

export function gap(height: number): Block {
  return { height, shapes: [] };
}

export function stack(blocks: readonly Block[]): Block {
  let height = 0;
  const shapes = blocks.flatMap((block) => {
    height += block.height;
    return block.shapes.length > 0 ? placed(0, height - block.height, block.shapes) : [];
  });
  return { height, shapes };
}

/** Blocks side by side, each `step` pixels after the last. */
export function row(blocks: readonly Block[], step: number): Block {
  return {
    height: Math.max(0, ...blocks.map(({ height }) => height)),
    shapes: blocks.map(({ shapes }, i) => placed(i * step, 0, shapes)),
  };
}

export function heading(words: string, width: number, size = 17, fill = LIGHT.ink): Block {
  const line = text(0, size * 0.7, clipped(words, size * 1.05, width), {
    size,
    fill,
    weight: 700,
  });
  return { height: size * 1.55, shapes: [line] };
}

export function paragraph(words: string, width: number, fill = LIGHT.faint): Block {
  const lines = wrapped(words, 12, width);
  const shapes = lines.map((line, i) => text(0, 8 + 17 * i, line, { size: 12, fill }));
  return { height: 17 * lines.length, shapes };
}

/** An entry of a legend. Its mark is centred on the origin, and about 16 pixels across. */
export interface Key {
  readonly mark: Shape;
  readonly label: string;
}

export function swatch(fill: string, opacity = 1): Shape {
  return shape("rect", {
    x: -7,
    y: -7,
    width: 14,
    height: 14,
    rx: 3,
    fill,
    "fill-opacity": opacity,
  });
}

export function legend(keys: readonly Key[], { palette, width }: Frame): Block {
  let [x, y] = [0, 11];
  const shapes = keys.map(({ mark, label }) => {
    const words = clipped(label, 12, width - 30);
    const length = 24 + widthOf(words, 12);
    if (x > 0 && x + length > width) [x, y] = [0, y + 22];
    const key = placed(x + 9, y, mark, text(15, 0, words, { size: 12, fill: palette.ink }));
    x += length + 16;
    return key;
  });
  return { height: keys.length > 0 ? y + 13 : 0, shapes };
}

/** A block as a drawing of its own, for a page. `label` is read out in its place. */
export function standalone({ height, shapes }: Block, { width }: Frame, label: string): Shape {
  const viewBox = `0 0 ${short(width)} ${short(height)}`;
  return shape("svg", { width, height, viewBox, role: "img", "aria-label": label }, shapes);
}

/** A whole SVG file. It brings its own paper, so it reads on a dark page too. */
export function sheet(title: string, inner: number, blocks: readonly Block[]): string {
  const content = stack(blocks);
  const [width, height] = [
    Math.ceil(inner + 2 * MARGIN),
    Math.ceil(content.height + 2 * MARGIN - 6),
  ];
  return svgFile(title, { width, height, viewBox: `0 0 ${width} ${height}` }, [
    shape("rect", { width, height, rx: 10, fill: LIGHT.paper }),
    placed(MARGIN, MARGIN - 4, content.shapes),
  ]);
}

export function svgFile(title: string, size: Shape["attributes"], shapes: Shape[]): string {
  const root = { xmlns: "http://www.w3.org/2000/svg", ...size, role: "img", "font-family": FONT };
  return `${toMarkup(shape("svg", root, shape("title", {}, title), shapes))}\n`;
}

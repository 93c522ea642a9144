import type { Point, Scene } from "@lobber/core";
import { worded } from "@lobber/core/files";
import { isFields } from "@lobber/core/json";
import type { Source } from "./file/open.js";
import { Part } from "./file/part.js";
import { readFoundry } from "./foundry/scene.js";
import { sceneOf } from "./map/to-scene.js";
import { checkedOptions, type MapOptions } from "./options.js";

/** A Foundry scene as one of Lobber's, and the way between the two. */
export interface FoundryImport<Token> {
  readonly scene: Scene;
  /** What was guessed or left out. */
  readonly notes: string[];
  /** The scene's point under a place on Foundry's canvas, such as a click. */
  pointAt(pixels: { readonly x: number; readonly y: number }): [number, number];
  /** Where a point of the scene is on Foundry's canvas. */
  pixelsOf(point: Point): { x: number; y: number };
  /** The token that a figure was made from, as it stands in the data that was given. */
  tokenOf(figure: string): Token | undefined;
  /** The id of the figure that was made from the token with this `_id`. */
  figureOf(tokenId: string): string | undefined;
}

/** Reads a Foundry scene's plain data, which is what its `toObject()` and Export Data give. */
export function fromFoundry<Token = unknown>(
  data: object & { readonly tokens?: readonly Token[] },
  options: MapOptions = {},
): FoundryImport<Token> {
  const notes: string[] = [];
  const name = "the Foundry scene";
  const source: Source = {
    name,
    root: new Part(data, name),
    note: (text, remedy) => notes.push(worded({ text, remedy })),
  };
  const drawing = readFoundry(source, checkedOptions(options));
  const scene = sceneOf(drawing, source);
  const tokens = new Map(scene.figures?.map(({ id }, i) => [id, drawing.tokens[i]?.data]));
  return {
    scene,
    notes,
    pointAt: ({ x, y }) => [...drawing.canvas.pointAt([x, y])],
    pixelsOf(point) {
      const [x, y] = drawing.canvas.pixelsOf(point);
      return { x, y };
    },
    tokenOf: (figure) => tokens.get(figure) as Token | undefined,
    figureOf: (tokenId) =>
      [...tokens].find(([, token]) => isFields(token) && token._id === tokenId)?.[0],
  };
}

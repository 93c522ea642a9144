import type { Point } from "@lobber/core";
import { type Box, boxAround, fitted, wholeBox } from "@lobber/render/layers";
import { computed, signal } from "@preact/signals";
import { sighting } from "../state/aiming.js";
import { table } from "../state/document.js";
import { layout } from "../state/store.js";

interface Camera {
  /** The cell at the middle of the screen. */
  readonly centre: Point;
  /** Pixels to a cell. */
  readonly scale: number;
}

const [LEAST_SCALE, MOST_SCALE, MOST_FITTED_SCALE] = [0.002, 200, 76];

/** Pixels at the foot of the map that its buttons cover, and room for a tag above them. */
const BUTTON_ROW = 56;

/** Of the map on the screen, in pixels. */
export const size = signal({ width: 800, height: 600 });
const home = signal<Box>({ x: 0, y: 0, width: 1, height: 1 });
/** Set once the user has panned or zoomed. Until then, the map fits its window. */
const chosen = signal<Camera | undefined>(undefined);

const camera = computed((): Camera => {
  if (chosen.value) return chosen.value;
  const { x, y, width, height } = home.value;
  const free = Math.max(1, size.value.height - BUTTON_ROW);
  const { scale } = fitted(home.value, size.value.width, free, MOST_FITTED_SCALE);
  return { centre: [x + width / 2, y + height / 2 + BUTTON_ROW / 2 / scale], scale };
});

export const scale = computed(() => camera.value.scale);

/** The cells that are on the screen. */
export const visible = computed((): Box => {
  const { centre, scale } = camera.value;
  const [width, height] = [size.value.width / scale, size.value.height / scale];
  return { x: centre[0] - width / 2, y: centre[1] - height / 2, width, height };
});

export function pointAt([left, top]: Point): Point {
  return [visible.value.x + left / scale.value, visible.value.y + top / scale.value];
}

/** The cell in the middle of what the buttons leave free. */
export function middle(): Point {
  const { centre, scale } = camera.value;
  return [centre[0], centre[1] - BUTTON_ROW / 2 / scale];
}

const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  [x, y],
  [x + width, y + height],
];

export function fitMap(): void {
  const { picture } = table.value;
  // The grenade may scatter beyond whoever is aimed at.
  const aim = sighting.value?.aim;
  const nearAim = aim ? cornersOf(boxAround([aim], layout.value.solid.length > 0 ? 0 : 2.5)) : [];
  const box = wholeBox(layout.value, [...nearAim, ...(picture ? cornersOf(picture) : [])]);
  const isBare = box.width < 4 && box.height < 4;
  home.value = isBare ? boxAround(cornersOf(box), 6) : box;
  chosen.value = undefined;
}

/** Brings these points onto the screen, if any is off it. */
export function reveal(points: readonly Point[]): void {
  const { x, y, width, height } = visible.value;
  const isOff = ([left, top]: Point): boolean =>
    left < x || left > x + width || top < y || top > y + height;
  if (!points.some(isOff)) return;
  const wanted = boxAround(points, 1.5);
  if (chosen.value)
    chosen.value = {
      ...chosen.value,
      centre: [wanted.x + wanted.width / 2, wanted.y + wanted.height / 2],
    };
  else home.value = boxAround([...cornersOf(home.value), ...cornersOf(wanted)], 0);
}

/** In pixels. */
export function pan([right, down]: Point): void {
  const { centre, scale } = camera.value;
  chosen.value = { centre: [centre[0] - right / scale, centre[1] - down / scale], scale };
}

/** The cell under the pixel `about` stays where it is. */
export function zoom(
  times: number,
  about: Point = [size.value.width / 2, size.value.height / 2],
): void {
  const { centre, scale: old } = camera.value;
  const scale = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, old * times));
  const [x, y] = pointAt(about);
  const kept = old / scale;
  chosen.value = { centre: [x + (centre[0] - x) * kept, y + (centre[1] - y) * kept], scale };
}

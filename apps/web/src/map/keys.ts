import type { Point } from "@lobber/core";
import { own } from "@lobber/core/json";
import { signal } from "@preact/signals";
import { stopsAtBadField } from "../forms/typing.js";
import { neighbour } from "../game/places.js";
import { whyNoThrow } from "../odds/jobs.js";
import { aimAtSpot, sighting } from "../state/aiming.js";
import { throwGrenade } from "../state/playing.js";
import { attempt, view } from "../state/screen.js";
import { layout } from "../state/store.js";
import { fitMap, middle, pan, reveal, zoom } from "./camera.js";
import { sketch, type Tool } from "./tool.js";

/** The cell that Enter would tap, while a scene is made with the keyboard. */
export const cursor = signal<Point | undefined>(undefined);

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const PAN_PIXELS = 80;
/** A little towards the top left, so that a wall starts at that corner of the cursor. */
const LEAN = 0.01;

export function pressKey(event: KeyboardEvent, tool: Tool): void {
  const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey) return;
  const isAiming = view.value === "throw";
  const here = (isAiming ? sighting.value?.aim : cursor.value) ?? middle();
  const { grid } = layout.value.board;

  const step = (arrow: Point): void => {
    const next = neighbour(grid, here, arrow);
    if (isAiming) aimAtSpot(next);
    else cursor.value = next;
    reveal([next]);
  };
  const enter = (): void => {
    const [x, y] = grid.cellAt(here);
    if (event.repeat || stopsAtBadField()) return;
    if (!isAiming) tool.tap([x - LEAN, y - LEAN]);
    else if (!whyNoThrow.value) throwGrenade();
  };
  const arrow = own(ARROWS, key);
  const others: Record<string, () => void> = {
    Enter: enter,
    Escape: () => {
      sketch.value = {};
    },
    "+": () => zoom(1.25),
    "=": () => zoom(1.25),
    "-": () => zoom(0.8),
    "0": fitMap,
  };
  const work = arrow
    ? () => (shiftKey ? pan([-arrow[0] * PAN_PIXELS, -arrow[1] * PAN_PIXELS]) : step(arrow))
    : own(others, key);
  if (work === undefined) return;
  event.preventDefault();
  attempt(work);
}

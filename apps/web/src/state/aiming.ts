import { isOut, type Point, type SceneThrow } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import { sameValue } from "@lobber/core/json";
import type { Sighting } from "@lobber/render/layers";
import { computed, effect, signal } from "@preact/signals";
import { actionsOf, orderOf } from "../game/order.js";
import { pair, pointOf } from "../game/places.js";
import { table } from "./document.js";
import { moment } from "./screen.js";
import { edit, layout, written } from "./store.js";

export const order = computed(() => orderOf(written.value));
export const isSequence = computed(() => actionsOf(written.value).length > 1);

/** The scene's throw, or what it would be once aimed. */
export const draftOrder = computed((): SceneThrow => {
  const [first] = layout.value.figures;
  return order.value ?? (first ? { by: first.id } : { placed: true });
});

/** A spot that was tapped but that nothing can be thrown at, such as the inside of a wall. */
const blockedSpot = signal<Point | undefined>(undefined);
effect(() => {
  if (table.value) blockedSpot.value = undefined;
});

export const sighting = computed((): Sighting | undefined => {
  const { figures, board, aim: drawn } = layout.value;
  const placeOf = (id?: string): Point | undefined => figures.find((one) => one.id === id)?.at;
  const { by, placed, at } = draftOrder.value;
  const point =
    typeof at === "string" ? placeOf(at) : at ? pointOf(board.grid, at) : order.value && drawn;
  const aim = blockedSpot.value ?? point;
  return aim && { from: placed ? undefined : placeOf(by), aim, isPlaced: placed };
});

const BLOCKED_BY: Readonly<Record<string, string>> = {
  solid: "inside a solid cell",
  door: "on a closed door",
};

function whyBlocked(point: Point): string | undefined {
  if (point.some((part) => Math.abs(part) > LIMITS.coordinate)) return "That spot is too far out.";
  const obstacle = layout.value.board.obstacleAt(point);
  return obstacle && `That spot is ${BLOCKED_BY[obstacle] ?? `on a ${obstacle}`}.`;
}

/** Why the throw cannot be made, as far as that is known without asking the rules. */
export const hindrance = computed((): string | undefined => {
  const { by, placed } = draftOrder.value;
  const outcome = layout.value.figures.find(({ id }) => id === by)?.state?.outcome;
  if (!placed && !isSequence.value && outcome && isOut(outcome))
    return `${by} is ${outcome}, and cannot throw. Choose another thrower.`;
  const aim = sighting.value?.aim;
  // A sequence may open a door before it throws.
  return aim && (blockedSpot.value || !isSequence.value) ? whyBlocked(aim) : undefined;
});

/** Aims at a figure, or at a point. This runs while dragging, so it checks no more than it must. */
export function aimAt(target: string | Point): void {
  if (table.value.asked) return;
  moment.value = undefined;
  const isBlocked = typeof target !== "string" && whyBlocked(target) !== undefined;
  blockedSpot.value = isBlocked ? target : undefined;
  const at = typeof target === "string" ? target : pair(target);
  if (isBlocked || sameValue(at, order.value?.at)) return;
  edit({ type: "aim", order: { ...draftOrder.value, at } }, { kind: "aim" });
}

/** Aims at a spot, or at whoever stands on it, since some throws can only be made at a figure. */
export function aimAtSpot(point: Point): void {
  const { figures, board } = layout.value;
  const cell = board.grid.kind === "none" ? point : board.grid.cellAt(point);
  const isThere = (at: Point): boolean => Math.hypot(at[0] - cell[0], at[1] - cell[1]) < 0.01;
  aimAt(figures.find(({ at }) => isThere(at))?.id ?? point);
}

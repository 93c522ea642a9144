import { type Point, type SceneThrow, samePoint } from "@lobber/core";
import { checkScene, LIMITS } from "@lobber/core/internal";
import type { Sighting } from "@lobber/render/layers";
import { computed, effect, signal } from "@preact/signals";
import { orderOf, withOrder } from "../game/order.js";
import { pair } from "../game/places.js";
import { showing } from "./screen.js";
import { commit, layout, table } from "./store.js";

export const order = computed(() => orderOf(table.value.scene));

/** The scene's throw, or what it would be once aimed. */
export const draftOrder = computed((): SceneThrow => {
  const [first] = layout.value.figures;
  return order.value ?? (first ? { by: first.id } : { placed: true });
});

/** A spot that was tapped but that no scene can hold, such as the inside of a wall. */
export const blockedAim = signal<{ at: Point; why: string } | undefined>(undefined);
effect(() => {
  if (table.value) blockedAim.value = undefined;
});

export const sighting = computed((): Sighting | undefined => {
  const { figures, board, aim: drawn } = layout.value;
  const placeOf = (id?: string): Point | undefined => figures.find((one) => one.id === id)?.at;
  const { by, placed, at = order.value && drawn } = draftOrder.value;
  const point =
    typeof at === "string" ? placeOf(at) : at && "hex" in at ? board.grid.centreOf(...at.hex) : at;
  const aim = blockedAim.value?.at ?? point;
  return aim && { from: placed ? undefined : placeOf(by), aim };
});

const BLOCKED_BY: Readonly<Record<string, string>> = {
  solid: "inside a solid cell",
  door: "on a closed door",
};

/** Aims at a figure, or at a point. This runs while dragging, so it checks no more than it must. */
export function aimAt(target: string | Point): void {
  showing.value = "odds";
  if (typeof target !== "string") {
    const obstacle = layout.value.board.obstacleAt(target);
    const isBeyond = target.some((part) => Math.abs(part) > LIMITS.coordinate);
    const where = isBeyond
      ? "too far out"
      : obstacle && (BLOCKED_BY[obstacle] ?? `on a ${obstacle}`);
    if (where) {
      blockedAim.value = { at: target, why: `That spot is ${where}.` };
      return;
    }
  }
  blockedAim.value = undefined;
  const at = typeof target === "string" ? target : pair(target);
  const old = order.value?.at;
  if (at === old || (Array.isArray(at) && Array.isArray(old) && samePoint(at, old))) return;
  const scene = withOrder(table.value.scene, { ...draftOrder.value, at });
  if (scene.actions) checkScene(scene);
  commit({ ...table.value, scene }, "aim");
}

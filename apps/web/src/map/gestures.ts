import { distance, type Point } from "@lobber/core";
import { attempt } from "../state/screen.js";
import { pan, pointAt, zoom } from "./camera.js";
import { type Drag, sketch, type Tool } from "./tool.js";

/** A press that strays less than this many pixels is a tap. */
const SLOP = 6;

/** Taps and drags go to the tool. A drag that it does not want pans, as do two fingers. */
export function listenToPointers(
  element: HTMLElement,
  toolNow: () => Tool,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let pressed: Point | undefined;
  let drag: Drag | undefined;

  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const abandon = (): void => {
    if (drag) sketch.value = {};
    [pressed, drag] = [undefined, undefined];
  };

  function press(event: PointerEvent): void {
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    abandon();
    if (pointers.size === 1 && event.button === 0) pressed = pixelOf(event);
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
    if (from === undefined || (pressed && distance(pressed, to) < SLOP)) return;
    pointers.set(event.pointerId, to);
    if (pressed) drag = toolNow().grab(pointAt(pressed));
    pressed = undefined;
    if (drag) {
      attempt(() => drag?.move(pointAt(to)));
      return;
    }
    pan([(to[0] - from[0]) / pointers.size, (to[1] - from[1]) / pointers.size]);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other === undefined) return;
    const between: Point = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
    zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), between);
  }

  function release(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    if (event.type === "pointerup")
      attempt(() => (pressed ? toolNow().tap(pointAt(pressed)) : drag?.drop?.()));
    abandon();
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad comes as a wheel with Ctrl, in small steps.
    zoom(
      Math.exp(-Math.max(-40, Math.min(40, pixels)) / (event.ctrlKey ? 100 : 250)),
      pixelOf(event),
    );
  }

  element.addEventListener("pointerdown", press, { signal });
  element.addEventListener("pointermove", move, { signal });
  element.addEventListener("pointerup", release, { signal });
  element.addEventListener("pointercancel", release, { signal });
  element.addEventListener("wheel", wheel, { signal, passive: false });
}

import { keepFocus } from "./focus.js";

// Decides when what is typed takes effect. It must do so before whatever the user does next, and
// yet not so soon that the page shifts under a finger and the tap is lost.

/** A field with something typed that it has not handed on. */
export interface Unsaved {
  /** Hands it on, or shows why it cannot. */
  save(): void;
  /** Opens the way to the field, and puts the cursor in it. */
  reveal(): void;
  /** Whether a tap on this would leave the field behind. */
  isLeftBy?(target: Element): boolean;
}

export const unsaved = new Set<Unsaved>();

/** These act on a click, which needs them to stay where they were pressed. */
const CLICKED = "button:enabled, a, label, summary, [type=checkbox]";
let awaitsClick = false;

function saveAll(): void {
  awaitsClick = false;
  for (const field of [...unsaved]) field.save();
}

export function saveOnLeaving(field: Unsaved): void {
  if (!awaitsClick && unsaved.has(field)) field.save();
}

/** Saves all that is typed. If a value is turned down, it goes to that field and gives true. */
export function stopsAtBadField(): boolean {
  saveAll();
  const [bad] = unsaved;
  bad?.reveal();
  return bad !== undefined;
}

/** Whether a tap would act on something else while a field holds a value that was turned down. */
const leavesBadField = ({ target }: Event): boolean =>
  target instanceof Element &&
  unsaved.size > 0 &&
  [...unsaved].every((field) => field.isLeftBy?.(target));

function pressed(event: PointerEvent): void {
  const { target, button } = event;
  if (!(target instanceof Element)) return;
  if (button === 0 && target.closest(CLICKED)) awaitsClick = true;
  else if (target !== document.activeElement) saveAll();
  // The map acts on the press itself. Scrolling is left alone.
  if (!awaitsClick && leavesBadField(event)) event.stopPropagation();
}

function stopAtBadField(event: Event): void {
  if (!leavesBadField(event) || !stopsAtBadField()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function followTyping(): void {
  addEventListener("pointerdown", pressed, { capture: true });
  // By then the click's target is settled. Any later, and a redraw would untick a box that it ticks.
  for (const type of ["mouseup", "pointercancel"])
    addEventListener(type, () => awaitsClick && saveAll(), { capture: true });
  // A list of choices opens as it is pressed, and all else acts on the click.
  addEventListener("mousedown", (event) => awaitsClick || stopAtBadField(event), { capture: true });
  addEventListener("click", stopAtBadField, { capture: true });
  addEventListener("pagehide", saveAll, { capture: true });
  keepFocus();
}

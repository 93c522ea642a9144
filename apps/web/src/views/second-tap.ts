const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 30;

/** Drops the second half of a double tap, whatever has come to lie under the finger by then. */
export function ignoreSecondTap(first: MouseEvent): void {
  // A key that presses a button gives no count of clicks.
  if (first.detail === 0) return;
  const judge = (second: MouseEvent): void => {
    const gap = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    if (second.timeStamp - first.timeStamp > DOUBLE_TAP_MS || gap > DOUBLE_TAP_PIXELS) return;
    second.preventDefault();
    second.stopImmediatePropagation();
  };
  addEventListener("click", judge, { capture: true, once: true });
}

const CONTROLS = "button:enabled, select:enabled, summary, a[href]";

/**
 * When the control that has the focus is removed or disabled, a browser sends the keyboard back to
 * the top of the page. This gives the focus to the nearest control that is left. It is never a
 * text box, which would raise a phone's keyboard.
 */
export function keepFocus(): void {
  /** The focused control, and then all that it lies in. */
  let trail: Element[] = [];
  addEventListener("focusin", (event) => {
    trail = event.composedPath().filter((target) => target instanceof Element);
  });
  const isUsable = (element: Element): boolean =>
    element.checkVisibility() && !element.matches(":disabled");
  const mend = (): void => {
    const [last, ...around] = trail;
    const isElsewhere = document.activeElement !== last && document.activeElement !== document.body;
    if (last === undefined || isElsewhere || isUsable(last)) return;
    around
      .flatMap((holder) => [...holder.querySelectorAll<HTMLElement>(CONTROLS)])
      .find(isUsable)
      ?.focus({ preventScroll: true });
  };
  // It waits for a frame, since whatever changed the page may move the focus itself.
  new MutationObserver(() => requestAnimationFrame(mend)).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["disabled", "hidden"],
  });
}

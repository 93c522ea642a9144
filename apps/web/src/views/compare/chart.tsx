import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Draws a chart of a given width in pixels. */
export type Plotter = (width: number) => Element;

export function Chart({ plot }: { plot: Plotter | undefined }): ComponentChildren {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) =>
      setWidth(Math.floor(entry?.contentRect.width ?? 0)),
    );
    resizes.observe(holder.current as Element);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (plot === undefined || width === 0) return;
    const chart = plot(width);
    // Plot names its groups, which have no role to bear a name. The whole chart has one instead.
    for (const group of chart.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
    chart.setAttribute("role", "img");
    holder.current?.replaceChildren(chart);
  }, [plot, width]);
  return <div class="chart" ref={holder} />;
}

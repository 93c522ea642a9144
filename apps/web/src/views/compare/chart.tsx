import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { palette } from "../../map/pen.js";
import { Mark } from "../badges.js";
import { chancePlot, type Reading } from "./plots.js";

export function Chart(props: { readings: readonly Reading[]; axis: string }): ComponentChildren {
  const { readings, axis } = props;
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const colours = palette.value;
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) =>
      requestAnimationFrame(() => setWidth(Math.floor(entry?.contentRect.width ?? 0))),
    );
    resizes.observe(holder.current as Element);
    return () => resizes.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const chart = chancePlot(readings, axis, colours, width);
    // Plot names its groups, which have no role to bear a name. The whole chart has one instead.
    for (const group of chart.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
    chart.setAttribute("role", "img");
    holder.current?.replaceChildren(chart);
  }, [readings, axis, colours, width]);
  return <div class="chart" ref={holder} />;
}

export function SeriesKey({ names }: { names: readonly string[] }): ComponentChildren {
  return (
    <ul class="key" aria-label="Lines of the charts">
      {names.map((name, i) => (
        <li key={name}>
          <Mark style={i} />
          {name}
        </li>
      ))}
      <li>A hollow mark, or a *, leans on an assumed rule. A ~ is sampled.</li>
    </ul>
  );
}

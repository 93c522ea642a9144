import type { Palette, Shape } from "@lobber/render/layers";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { drawn } from "../../map/drawn.js";
import { palette } from "../../map/pen.js";

/** A chart that is drawn for the width that it gets, so that its letters keep their size. */
export function Chart(props: {
  draw: (frame: { palette: Palette; width: number }) => Shape | undefined;
}): ComponentChildren {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const resizes = new ResizeObserver(([entry]) =>
      requestAnimationFrame(() => setWidth(Math.floor(entry?.contentRect.width ?? 0))),
    );
    resizes.observe(holder.current as Element);
    return () => resizes.disconnect();
  }, []);
  const chart = width > 0 && props.draw({ palette: palette.value, width });
  return (
    <div class="chart" ref={holder}>
      {chart && drawn(chart)}
    </div>
  );
}

import { computed, effect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { whyNoThrow } from "../odds/jobs.js";
import { table } from "../state/document.js";
import { moment, showsHeat, toolName, view } from "../state/screen.js";
import { result, shown, shownMoment } from "../state/shown.js";
import { IconButton } from "../views/icon.js";
import { aimTool } from "./aim-tool.js";
import { fitMap, scale, size, visible, zoom } from "./camera.js";
import { listenToPointers } from "./gestures.js";
import { pressKey } from "./keys.js";
import { Layers } from "./layers.js";
import { SCENE_TOOLS } from "./scene-tools.js";
import { sketch } from "./tool.js";

const tool = computed(() => (view.value === "scene" ? SCENE_TOOLS[toolName.value] : aimTool));
effect(() => {
  if (tool.value) sketch.value = {};
});

/** Panning changes this one attribute, and draws nothing again. */
const shift = computed(
  () => `translate(${-visible.value.x * scale.value} ${-visible.value.y * scale.value})`,
);

export function MapPane(): ComponentChildren {
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = surface.current as HTMLDivElement;
    const measure = (): void => {
      size.value = { width: element.clientWidth || 1, height: element.clientHeight || 1 };
    };
    const [resizes, listening] = [new ResizeObserver(measure), new AbortController()];
    measure();
    resizes.observe(element);
    listenToPointers(element, () => tool.value, listening.signal);
    return () => {
      resizes.disconnect();
      listening.abort();
    };
  }, []);

  return (
    <section class="map-pane" aria-label="Table">
      <Caption />
      <div
        class="map"
        ref={surface}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the map takes keys
        tabIndex={0}
        aria-label="Map"
        aria-describedby="map-keys"
        onKeyDown={(event) => pressKey(event, tool.value)}
      >
        <svg aria-hidden="true">
          <g transform={shift}>
            <Layers />
          </g>
        </svg>
      </div>
      <p id="map-keys" class="chip">
        {view.value === "throw"
          ? "Arrows aim, Enter throws."
          : "Arrows move the cursor, Enter uses the tool."}{" "}
        Shift and arrows pan, + and − zoom.
      </p>
      <Status />
      <div class="map-buttons">
        {view.value === "throw" && <HeatButton />}
        <IconButton icon="minus" label="Zoom out" onClick={() => zoom(0.75)} />
        <IconButton icon="plus" label="Zoom in" onClick={() => zoom(1 / 0.75)} />
        <IconButton icon="fit" label="Fit the map" onClick={fitMap} />
      </div>
    </section>
  );
}

function Caption(): ComponentChildren {
  const { ground, layout } = shown.value;
  const { title, state } = ground;
  const { name } = table.value;
  return (
    <div class="caption">
      <p class="named-table" title={title}>
        <b>{name}</b> {title !== name && <span class="title">{title}</span>}
      </p>
      <p class="facts">
        {state && <b>Round {state.round ?? 1}</b>}
        <span>1 cell = {layout.board.describe(1)}</span>
      </p>
    </div>
  );
}

/** Why the rules or the map forbid the throw that is aimed. */
const refusal = computed(() =>
  view.value === "throw" && shownMoment.value === undefined ? whyNoThrow.value : undefined,
);

const BLAST_KEY = "Shaded: reached by the blast. Dashed: its range.";

function Status(): ComponentChildren {
  const showsBlast = shownMoment.value !== undefined && Boolean(result.value?.detonations.length);
  return (
    <div class="map-status">
      <div role="status">{refusal.value && <p class="chip refusal">{refusal.value}</p>}</div>
      {!refusal.value && !table.value.asked && (
        <p class="hint">{showsBlast ? BLAST_KEY : tool.value.hint}</p>
      )}
    </div>
  );
}

function HeatButton(): ComponentChildren {
  const isOn = showsHeat.value && moment.value === undefined;
  const toggle = (): void => {
    showsHeat.value = !isOn;
    moment.value = undefined;
  };
  return (
    <button type="button" aria-pressed={isOn} onClick={toggle}>
      Best spots
    </button>
  );
}

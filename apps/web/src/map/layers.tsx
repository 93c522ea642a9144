import { checkScene } from "@lobber/core/files";
import {
  aimLayer,
  areasLayer,
  bestMark,
  cloudsLayer,
  figuresLayer,
  flightsLayer,
  flightsOf,
  gridLayer,
  heatLayer,
  landingLayer,
  leftoversOf,
  liveLayer,
  storyOf,
  tagsLayer,
  terrainLayer,
  through,
  tokensOf,
  tracksLayer,
  wallChances,
  withChances,
} from "@lobber/render/layers";
import { computed, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { aimJob, oddsJob, weighsOnlyLive, whyNoThrow } from "../odds/jobs.js";
import { sighting } from "../state/aiming.js";
import { table } from "../state/document.js";
import { asking, isFlying } from "../state/playing.js";
import { view } from "../state/screen.js";
import { result, shown, shownMoment } from "../state/shown.js";
import { steady } from "../state/steady.js";
import { scale, visible } from "./camera.js";
import { drawn } from "./drawn.js";
import { Marks } from "./marks.js";
import { pen } from "./pen.js";
import { sketch } from "./tool.js";

// Each layer is a component of its own, so that it is drawn again only when what it shows changes.

export function Layers(): ComponentChildren {
  return (
    <>
      <Picture />
      <Grid />
      <Heat />
      <Areas />
      <Terrain />
      <Tracks />
      <Aiming />
      <Figures />
      <Live />
      <Tags />
      <Marks />
    </>
  );
}

const layout = computed(() => shown.value.layout);
const before = computed(() => result.value && checkScene(result.value.scene).layout);
export const story = computed(() => {
  const isShown = shownMoment.value !== undefined;
  return isShown && result.value && before.value ? storyOf(result.value, before.value) : undefined;
});
const leftovers = computed(() => leftoversOf(shown.value.ground, layout.value.board));
const odds = computed(() => (shownMoment.value === undefined ? oddsJob.value.value : undefined));
const heat = computed(() => aimJob.value.value);
const best = computed(() => (aimJob.value.soFar ?? heat.value?.best)?.at);

const picture = computed(() => table.value.picture);
const blob = computed(() => picture.value?.blob);
const pictureUrl = signal<string | undefined>(undefined);
effect(() => {
  const url = blob.value && URL.createObjectURL(blob.value);
  pictureUrl.value = url;
  return () => void (url && URL.revokeObjectURL(url));
});

function Picture(): ComponentChildren {
  if (picture.value === undefined) return null;
  const { x, y, width, height } = picture.value;
  const place = { x, y, width, height, transform: `scale(${scale.value})` };
  return <image class="picture" href={pictureUrl.value} preserveAspectRatio="none" {...place} />;
}

/** The grid is drawn a little beyond the screen, so that most pans need no new one. */
const TILE_PIXELS = 200;
const gridBox = steady(() => {
  const tile = TILE_PIXELS / scale.value;
  const { x, y, width, height } = visible.value;
  const [left, top] = [Math.floor(x / tile) * tile, Math.floor(y / tile) * tile];
  return { x: left, y: top, width: width + tile, height: height + tile };
});

function Grid(): ComponentChildren {
  return (
    <g opacity={picture.value ? 0.3 : 1}>
      {drawn(gridLayer(pen.value, layout.value.board.grid, gridBox.value))}
    </g>
  );
}

function Terrain(): ComponentChildren {
  return drawn(terrainLayer(pen.value, layout.value));
}

function Heat(): ComponentChildren {
  return heat.value && drawn(heatLayer(pen.value, layout.value.board.grid, heat.value));
}

function Areas(): ComponentChildren {
  if (story.value === undefined) return drawn(cloudsLayer(pen.value, leftovers.value.clouds));
  return !isFlying.value && <g class="appearing">{drawn(areasLayer(pen.value, story.value))}</g>;
}

/** What has flown so far, while real dice are asked for. */
const flown = computed(() => flightsOf(asking.value?.events ?? []));

function Tracks(): ComponentChildren {
  if (asking.value) return drawn(flightsLayer(pen.value, flown.value));
  if (story.value === undefined) return null;
  if (!isFlying.value) return drawn(tracksLayer(pen.value, story.value));
  const { flights } = story.value;
  const route = flights.map(({ path }) => through(pen.value, path)).join("");
  const legs = flights.reduce((sum, { path }) => sum + path.length - 1, 0);
  const land = (): void => {
    isFlying.value = false;
  };
  return (
    <g class="flying" style={{ "--flight": `${Math.min(2000, 450 + 300 * legs)}ms` }}>
      {drawn(flightsLayer(pen.value, flights))}
      <circle
        class="grenade"
        r={7}
        style={{ offsetPath: `path("${route}")` }}
        onAnimationEnd={land}
      />
    </g>
  );
}

function Aiming(): ComponentChildren {
  if (shownMoment.value !== undefined || view.value !== "throw" || flown.value.length > 0)
    return null;
  const isRefused = whyNoThrow.value !== undefined;
  const { bad, ink } = pen.value.palette;
  return (
    <>
      {odds.value && drawn(landingLayer(pen.value, odds.value.detonations))}
      {sighting.value &&
        !weighsOnlyLive.value &&
        drawn(aimLayer(pen.value, sighting.value, isRefused ? bad : ink))}
    </>
  );
}

const dragged = computed(() => sketch.value.figure);

const isInFlight = computed(() => story.value !== undefined && isFlying.value);
const tokens = computed(() => {
  const standing = isInFlight.value && before.value ? before.value : layout.value;
  const placed = tokensOf(standing).map((token) =>
    token.id === dragged.value?.id ? { ...token, ...dragged.value } : token,
  );
  return odds.value ? withChances(placed, odds.value.figures) : placed;
});

function Figures(): ComponentChildren {
  return drawn(figuresLayer(pen.value, tokens.value));
}

const walls = computed(() => odds.value && wallChances(layout.value, odds.value.walls));

function Tags(): ComponentChildren {
  const pending = isInFlight.value ? undefined : (story.value ?? leftovers.value);
  const labelled = {
    ...pending,
    board: layout.value.board,
    tokens: tokens.value,
    walls: walls.value,
    best: best.value,
  };
  return drawn(tagsLayer(pen.value, labelled, visible.value));
}

function Live(): ComponentChildren {
  const landed = asking.value?.landed;
  return (
    <>
      {!isInFlight.value && drawn(liveLayer(pen.value, leftovers.value.live))}
      {landed && (
        <circle class="landed" cx={landed[0] * scale.value} cy={landed[1] * scale.value} r={7} />
      )}
      {best.value && drawn(bestMark(pen.value, best.value))}
    </>
  );
}

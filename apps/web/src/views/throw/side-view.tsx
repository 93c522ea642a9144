import { flownAt, sideView, standalone, tokensOf } from "@lobber/render/layers";
import type { ComponentChildren } from "preact";
import { drawn } from "../../map/drawn.js";
import { story } from "../../map/layers.js";
import { palette } from "../../map/pen.js";
import { sighting } from "../../state/aiming.js";
import { shown, shownMoment } from "../../state/shown.js";

/** About the panel's width, so that the words keep their size. */
const WIDTH = 360;

/** The throw that is aimed, or that was made, from the side. A flat scene has none. */
export function SideView(): ComponentChildren {
  const { layout } = shown.value;
  if (!layout.board.hasHeight) return null;
  const aimed = sighting.value && flownAt(sighting.value, layout.board, tokensOf(layout));
  const flown = shownMoment.value === undefined ? aimed : story.value?.flown;
  if (flown === undefined) return null;
  const frame = { palette: palette.value, width: WIDTH };
  return (
    <div class="side-view">
      {drawn(standalone(sideView(flown, frame), frame, "From the side, along the throw"))}
    </div>
  );
}

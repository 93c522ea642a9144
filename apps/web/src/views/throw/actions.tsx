import type { ComponentChildren } from "preact";
import { stopsAtBadField } from "../../forms/typing.js";
import { actionsOf } from "../../game/order.js";
import { whyNoThrow } from "../../odds/jobs.js";
import { isSequence, order } from "../../state/aiming.js";
import { act, isPending, playOut, startAgain, throwGrenade } from "../../state/playing.js";
import { shownMoment } from "../../state/shown.js";
import { ground, isUnderWay, ruleset, written } from "../../state/store.js";
import { ignoreSecondTap } from "../second-tap.js";

const once =
  (work: () => void) =>
  (event: MouseEvent): void => {
    ignoreSecondTap(event);
    if (!stopsAtBadField()) work();
  };

/** In a fight every button keeps its place, so that none slides under a finger. */
export function Actions(): ComponentChildren {
  const { by, placed, delivery = "hand" } = order.value ?? {};
  const counters = Object.values(ruleset.value.counters ?? {});
  const reloads = counters.some(({ resets }) => resets === "reload");
  const why = whyNoThrow.value;
  const verb = placed
    ? "Set it off"
    : delivery === "hand"
      ? "Throw the grenade"
      : "Fire the grenade";
  return (
    <div class="actions">
      <button
        type="button"
        class="primary throw"
        disabled={actionsOf(written.value).length === 0 || why !== undefined}
        title={why}
        onClick={once(throwGrenade)}
      >
        {isSequence.value ? "Play the sequence" : verb}
      </button>
      {why && shownMoment.value !== undefined && <p class="aside why-not">Next throw: {why}</p>}
      {(isUnderWay.value || ground.value.state) && (
        <div class="row wraps">
          <button type="button" onClick={once(() => act({ wait: 1 }))}>
            End round
          </button>
          <button type="button" disabled={!isPending.value} onClick={once(playOut)}>
            Play it out
          </button>
          {reloads && (
            <button type="button" disabled={!by} onClick={once(() => act({ reload: by }))}>
              Reload
            </button>
          )}
          <button type="button" onClick={once(startAgain)}>
            Start again
          </button>
        </div>
      )}
    </div>
  );
}

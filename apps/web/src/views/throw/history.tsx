import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { historyOf } from "../../game/history.js";
import { table } from "../../state/document.js";
import { goOnFromShown } from "../../state/playing.js";
import { moment } from "../../state/screen.js";
import { showsPresent } from "../../state/shown.js";
import { Pick } from "../controls.js";
import { IconButton } from "../icon.js";

const entries = computed(() => historyOf(table.value));

/** Steps through the fight. Looking changes nothing. */
export function History(): ComponentChildren {
  const all = entries.value;
  const now = moment.value ?? 0;
  const index = all.findLastIndex((entry) => entry.moment <= now);
  const step = (by: number) => (): void => {
    moment.value = all[index + by]?.moment ?? now;
  };
  return (
    <>
      <div class="row moments">
        <IconButton icon="earlier" label="Earlier" disabled={index === 0} onClick={step(-1)} />
        <Pick
          label="History"
          value={String(all[index]?.moment)}
          choices={all.map((entry) => [String(entry.moment), entry.text])}
          onChange={(chosen) => {
            moment.value = Number(chosen);
          }}
        />
        <IconButton
          icon="later"
          label="Later"
          disabled={index === all.length - 1}
          onClick={step(1)}
        />
      </div>
      {!showsPresent.value && (
        <p class="aside">
          This is an earlier moment.{" "}
          <button type="button" class="link" onClick={goOnFromShown}>
            Drop what followed, and go on from here
          </button>
        </p>
      )}
    </>
  );
}

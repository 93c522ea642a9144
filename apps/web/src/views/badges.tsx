import { OUTCOMES, type Outcome } from "@lobber/core";
import type { FigureOdds } from "@lobber/odds";
import { percent, teamMark, teamStyles } from "@lobber/render/layers";
import { toldApart } from "@lobber/render/views";
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { drawn } from "../map/drawn.js";
import { palette } from "../map/pen.js";
import { shown } from "../state/shown.js";

/** The mark that a team has on the map, or a line has in a chart. */
export function Mark({ style }: { style: number }): ComponentChildren {
  return (
    <svg class="mark" viewBox="-8 -8 16 16" aria-hidden="true">
      {drawn(teamMark(palette.value, style, 6))}
    </svg>
  );
}

const styles = computed(() => teamStyles(shown.value.layout.figures));

const NAME_LETTERS = 12;
const shortNames = computed(() => {
  const ids = shown.value.layout.figures.map(({ id }) => id);
  return new Map(toldApart(ids, NAME_LETTERS).map((name, i) => [ids[i], name]));
});

export function Named({ id, team }: { id: string; team: string }): ComponentChildren {
  return (
    <span class="named" title={`${id} (${team})`}>
      <Mark style={styles.value.get(team) ?? styles.value.size} />
      <span>{shortNames.value.get(id) ?? id}</span>
    </span>
  );
}

export function OutcomeBadge({ outcome }: { outcome: Outcome }): ComponentChildren {
  const { fill, text } = palette.value.outcomes[outcome];
  return (
    <span class="badge" style={{ background: fill, color: text }}>
      {outcome}
    </span>
  );
}

const WORST_FIRST = OUTCOMES.toReversed();

export function OutcomeBar({ outcome }: Pick<FigureOdds, "outcome">): ComponentChildren {
  const possible = WORST_FIRST.filter((name) => outcome[name] > 0);
  const words = possible.map((name) => `${percent(outcome[name])} ${name}`).join(", ");
  return (
    <div class="outcome-bar" role="img" aria-label={words} title={words}>
      {possible.map((name) => (
        <i
          key={name}
          style={{
            width: `${outcome[name] * 100}%`,
            background: palette.value.outcomes[name].fill,
          }}
        />
      ))}
    </div>
  );
}

export function OutcomeKey(): ComponentChildren {
  return (
    <ul class="key" aria-label="Colours of the outcomes">
      {WORST_FIRST.map((outcome) => (
        <li key={outcome}>
          <i style={{ background: palette.value.outcomes[outcome].fill }} />
          {outcome}
        </li>
      ))}
    </ul>
  );
}

import { formatNumber } from "@lobber/core";
import type { LaidFigure } from "@lobber/core/geometry";
import { own } from "@lobber/core/json";
import { tokensOf } from "@lobber/render/layers";
import type { ComponentChildren } from "preact";
import { table } from "../../state/document.js";
import { result, shown, shownMoment } from "../../state/shown.js";
import { Assumptions } from "../assumptions.js";
import { Named, OutcomeBadge } from "../badges.js";
import { Explanation } from "./explanation.js";

/** The working of the step that led to the moment that is shown. */
export function Working(): ComponentChildren {
  const working = result.value;
  const step = table.value.steps[(shownMoment.value ?? 0) - 1];
  return (
    <>
      {step?.type === "play" && !working && (
        <>
          <p class="aside">
            The rules have changed since this step, and would now give something else. What came of
            it stands.
          </p>
          {step.events && <Explanation events={step.events} />}
        </>
      )}
      {working && (
        <>
          <Explanation events={working.events} />
          <Assumptions ruleset={working.ruleset.id} assumptions={working.assumptions} />
          {working.seed !== undefined && (
            <p class="aside">
              Rolled with the seed <code>{working.seed}</code>
            </p>
          )}
        </>
      )}
    </>
  );
}

/** How everyone stands at the moment that is shown. */
export function Outcomes(): ComponentChildren {
  const { layout } = shown.value;
  const rows = tokensOf(layout).map((token, i) => ({
    ...token,
    notes: notesOn(layout.figures[i] as LaidFigure),
  }));
  const touched = rows.filter(({ outcome, notes }) => outcome !== "unharmed" || notes.length > 0);
  const spared = rows.filter((row) => !touched.includes(row)).map(({ id }) => id);
  return (
    <div role="status">
      <ul class="outcomes" aria-label="Outcomes">
        {touched.map(({ id, team, outcome = "unharmed", notes }) => (
          <li key={id}>
            <Named id={id} team={team} />
            <OutcomeBadge outcome={outcome} />
            <small>{notes.join(", ")}</small>
          </li>
        ))}
      </ul>
      {spared.length > 0 && (
        <p class="aside">
          {touched.length === 0 ? "Nobody is harmed." : `Unharmed: ${spared.join(", ")}`}
        </p>
      )}
    </div>
  );
}

function notesOn({ id, posture, state = {} }: LaidFigure): string[] {
  const { damage = 0, conditions = [] } = state;
  const present = conditions.map((one) => (typeof one === "string" ? { name: one } : one));
  const names = present.map(({ name }) => name);
  const had = own(result.value?.figures, id)?.conditions ?? [];
  return [
    ...(damage > 0 ? [`${formatNumber(damage)} damage`] : []),
    ...(posture === "prone" ? [posture] : []),
    ...present.map(({ name, details }) => (details ? `${name} (${details.join(", ")})` : name)),
    ...had.filter((name) => !names.includes(name)).map((name) => `no longer ${name}`),
  ];
}

import type { LogEvent } from "@lobber/core";
import type { ComponentChildren } from "preact";

/** Events that begin a new part of the story. */
const LANDMARKS = new Set(["throw", "detonation", "round"]);

/** The log, step by step, with what concerns one figure gathered under its name. */
export function Explanation({
  events,
  label = "Step by step",
}: {
  events: readonly LogEvent[];
  label?: string;
}): ComponentChildren {
  // Advice is the same on every throw, so it comes after the working.
  const steps = events.toSorted((a, b) => Number(a.data.advice ?? 0) - Number(b.data.advice ?? 0));
  return (
    <ol class="steps" aria-label={label}>
      {steps.map(({ type, text, figure, ref, data }, i) => {
        const isLandmark = LANDMARKS.has(type);
        const isNewFigure =
          figure !== undefined && !isLandmark && !data.advice && figure !== steps[i - 1]?.figure;
        return (
          <li
            key={i}
            data-type={type}
            class={data.advice ? "advice aside" : isLandmark ? "landmark" : undefined}
          >
            {isNewFigure && <b class="about">{figure}</b>}
            {type === "roll" && (
              <span class="die" aria-hidden="true">
                {String(data.total)}
              </span>
            )}
            <span class="words">{text}</span> {ref && <cite>{ref}</cite>}
          </li>
        );
      })}
    </ol>
  );
}

import { formatNumber } from "@lobber/core";
import { readNumber } from "@lobber/core/internal";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Asking, answer, asking as pending, takeBack } from "../../state/playing.js";
import { Explanation } from "./explanation.js";

/** Asks for the total of one real roll. */
export function AskRoll({ asking }: { asking: Asking }): ComponentChildren {
  const { request, events, problem, step } = asking;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () =>
      void setTimeout(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  useLayoutEffect(() => {
    if (input.current === null) return;
    if (problem === undefined) input.current.value = "";
    input.current.focus();
    input.current.select();
  }, [asking, problem]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const total = readNumber(input.current?.value.trim() ?? "");
    if (total === undefined) pending.value = { ...asking, problem: "Type the total as a number." };
    else answer(asking, total);
  };
  return (
    <div class="report">
      <form class="ask" onSubmit={submit}>
        <div id="asked" aria-live="polite">
          <p class="aside">
            Roll {(step.dice?.length ?? 0) + 1}
            {request.figure !== undefined && `, for ${request.figure}`}
          </p>
          <h2>
            {request.label}: roll {request.dice}
          </h2>
          {request.need && <p>{request.need}.</p>}
        </div>
        <div class="row">
          <input
            ref={input}
            type="text"
            inputMode={request.lowest < 0 ? "text" : "numeric"}
            autocomplete="off"
            aria-label="Total on the dice"
            aria-describedby="asked"
            aria-invalid={problem !== undefined}
            placeholder={`${formatNumber(request.lowest)} to ${formatNumber(request.highest)}`}
          />
          <button type="submit" class="primary">
            Enter
          </button>
        </div>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="row wraps">
          <button type="button" onClick={() => answer(asking, "roll")}>
            Roll this one
          </button>
          <button type="button" onClick={() => answer(asking, "auto")}>
            Roll the rest
          </button>
          <button type="button" disabled={!step.dice?.length} onClick={() => takeBack(asking)}>
            Back
          </button>
          <button
            type="button"
            onClick={() => {
              pending.value = undefined;
            }}
          >
            Cancel
          </button>
        </div>
      </form>
      <Explanation events={events} />
    </div>
  );
}

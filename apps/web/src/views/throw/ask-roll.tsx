import { describeRange, describeRequest, readTotal } from "@lobber/core/dice";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { asSentence, causeOf } from "../../problem.js";
import { update } from "../../state/document.js";
import { type Asking, answer, takeBack } from "../../state/playing.js";
import { ignoreSecondTap } from "../second-tap.js";
import { Explanation } from "./explanation.js";

/** Asks for the total of one real roll. */
export function AskRoll({ asking }: { asking: Asking }): ComponentChildren {
  const { request, events, play } = asking;
  const input = useRef<HTMLInputElement>(null);
  const problem = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    return () =>
      void setTimeout(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  useLayoutEffect(() => {
    problem.value = undefined;
    if (input.current) input.current.value = "";
    input.current?.focus();
  }, [play, problem]);

  /** A total that stands in the box is always taken, before whatever is left to Lobber. */
  const give = (left?: "roll" | "auto"): void => {
    const text = input.current?.value.trim() ?? "";
    try {
      const typed = request && (text || !left) ? [readTotal(text, request)] : [];
      const isAnswered = left === undefined || (left === "roll" && typed.length > 0);
      answer(asking, isAnswered ? typed : [...typed, left]);
    } catch (error) {
      problem.value = asSentence(causeOf(error));
      input.current?.select();
    }
  };
  const leave = (left: "roll" | "auto") => (event: MouseEvent) => {
    ignoreSecondTap(event);
    give(left);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    give();
  };
  const lastRoll = events.findLastIndex(({ type }) => type === "roll");
  return (
    <div class="report">
      <form class="ask" onSubmit={submit}>
        {lastRoll >= 0 && (
          <Explanation events={events.slice(lastRoll, lastRoll + 1)} label="The last roll" />
        )}
        {request ? (
          <>
            <div id="asked" aria-live="polite">
              <p class="aside">Roll {(play.dice?.length ?? 0) + 1}</p>
              <h2>{describeRequest(request)}</h2>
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
                aria-invalid={problem.value !== undefined}
                placeholder={describeRange(request)}
              />
              <button type="submit" class="primary" onClick={ignoreSecondTap}>
                Enter
              </button>
            </div>
          </>
        ) : (
          <p class="problem">
            The rules have changed, and the totals typed so far no longer fit them.
          </p>
        )}
        {problem.value && (
          <p class="problem" role="alert">
            {problem.value}
          </p>
        )}
        <div class="row wraps">
          <button type="button" disabled={!request} onClick={leave("roll")}>
            Roll this one
          </button>
          <button type="button" disabled={!request} onClick={leave("auto")}>
            Roll the rest
          </button>
          <button type="button" disabled={!play.dice?.length} onClick={() => takeBack(asking)}>
            Back
          </button>
          <button type="button" onClick={() => update({ asked: undefined })}>
            Cancel
          </button>
        </div>
      </form>
      <Explanation events={events} />
    </div>
  );
}

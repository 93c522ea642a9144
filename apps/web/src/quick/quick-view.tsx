import type { Result, RollRequest, Scene } from "@lobber/core";
import { describeDice, describeRange, describeRequest, readTotal } from "@lobber/core/dice";
import { shortAnswer, workingOf } from "@lobber/quick";
import { percent } from "@lobber/render/layers";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Fold } from "../forms/schema-form.js";
import { stopsAtBadField } from "../forms/typing.js";
import { asSentence, causeOf } from "../problem.js";
import { attempt, dialog } from "../state/screen.js";
import { Assumptions } from "../views/assumptions.js";
import { OutcomeBadge } from "../views/badges.js";
import { Chances } from "../views/chances.js";
import { onDemand } from "../views/on-demand.js";
import { Stats } from "../views/scene/stats.js";
import { ignoreSecondTap } from "../views/second-tap.js";
import { Explanation } from "../views/throw/explanation.js";
import { Remedy } from "../views/throw/remedy.js";
import { oddsJob, prepared, putOnMap, result, throwIt } from "./answer.js";
import { declare, game, isReady, order } from "./asked.js";
import { Choices } from "./choices.js";
import { openOptions } from "./dialogs.js";

const CardDialog = onDemand(async () => (await import("./card-dialog.js")).CardDialog);

export function QuickView(): ComponentChildren {
  if (!isReady.value) return null;
  const { scene } = prepared.value;
  const openCard = (): void => {
    dialog.value = { kind: "view", show: () => <CardDialog /> };
  };
  return (
    <main class="quick">
      <Choices />
      <section class="answer" aria-label="The answer">
        <Roll />
        <div role="status">{result.value && <ShortAnswer result={result.value} />}</div>
        {result.value ? <Working result={result.value} /> : <Odds />}
      </section>
      <section class="more" aria-label="More">
        <Fold name="More about this throw">
          <Stats ruleset={game.value} part="throw" holder={order.value} onChange={declare} />
        </Fold>
        <div class="row">
          <button
            type="button"
            disabled={!scene}
            onClick={() => attempt(() => scene && putOnMap(scene))}
          >
            Put it on a map
          </button>
          <button type="button" disabled={!scene} onClick={openCard}>
            Print a card
          </button>
        </div>
      </section>
    </main>
  );
}

/** The roll to make, in large type, and the way to make it. */
function Roll(): ComponentChildren {
  const ready = prepared.value;
  if (ready.scene === undefined)
    return (
      <p class="problem" role="alert">
        {asSentence(ready.problem)}{" "}
        <Remedy remedy={ready.note?.remedy} onDeclare={declare} onOption={openOptions} />
      </p>
    );
  const { scene, notes, needs, request } = ready;
  const onTarget = oddsJob.value.value?.onTarget;
  const isAsked = request !== undefined && request.label !== needs?.label;
  return (
    <>
      <div>
        <h2 class="needs">
          {needs?.text ??
            (onTarget === 1 || !request ? "No roll to hit" : `Roll ${describeDice(request.dice)}`)}
        </h2>
        <p class="aside">
          {needs?.working && `${needs.working}. `}
          {onTarget !== undefined && `On target ${percent(onTarget)} of the time.`}
        </p>
      </div>
      {notes.map(({ text }) => (
        <p key={text} class="warning">
          {asSentence(text)}
        </p>
      ))}
      {isAsked && <p class="aside">{asSentence(`With real dice, ${describeRequest(request)}`)}</p>}
      <ThrowForm scene={scene} request={request} />
    </>
  );
}

function ThrowForm(props: { scene: Scene; request: RollRequest | undefined }): ComponentChildren {
  const { scene, request } = props;
  const [typed, problem] = [useSignal(""), useSignal("")];
  const submit = (event: Event): void => {
    event.preventDefault();
    if (stopsAtBadField()) return;
    try {
      // A skill that was still being typed has only now been taken.
      const now = prepared.value.scene ?? scene;
      throwIt(now, request && typed.value.trim() ? readTotal(typed.value, request) : undefined);
      [typed.value, problem.value] = ["", ""];
      // A phone's keyboard would cover the answer.
      if (matchMedia("(pointer: coarse)").matches) (document.activeElement as HTMLElement).blur();
    } catch (error) {
      problem.value = asSentence(causeOf(error));
    }
  };
  return (
    <form class="ask" onSubmit={submit}>
      <div class="row">
        {request && (
          <input
            type="text"
            inputMode={request.lowest < 0 || request.each ? "text" : "numeric"}
            autocomplete="off"
            aria-label="Your roll"
            aria-invalid={problem.value !== ""}
            placeholder={`Your roll: ${describeRange(request)}`}
            value={typed}
            onInput={({ currentTarget }) => {
              typed.value = currentTarget.value;
            }}
          />
        )}
        <button type="submit" class="primary throw" onClick={ignoreSecondTap}>
          Throw it
        </button>
      </div>
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
    </form>
  );
}

function Odds(): ComponentChildren {
  const { value: odds, problem, done } = oddsJob.value;
  if (odds === undefined) return problem && <p class="problem">{asSentence(problem)}</p>;
  return (
    <div class="odds" aria-busy={done !== undefined}>
      <Chances odds={odds} name={(id) => <b>{id}</b>} />
      <Assumptions
        ruleset={odds.ruleset.id}
        assumptions={odds.assumptions}
        onReplace={openOptions}
      />
    </div>
  );
}

function ShortAnswer({ result }: { result: Result }): ComponentChildren {
  const { lines, figures } = shortAnswer(result, game.value);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void element.current?.scrollIntoView({ block: "nearest" }), [result]);
  return (
    <div class="short-answer" ref={element}>
      {lines.map(({ type, text }, i) => (
        <p key={i} class={type}>
          {text}
        </p>
      ))}
      <ul class="outcomes" aria-label="Outcomes">
        {figures.map(({ id, outcome, harm }) => (
          <li key={id}>
            <b>{id}</b>
            <OutcomeBadge outcome={outcome} />
            <span>{harm.join(", ")}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Working({ result }: { result: Result }): ComponentChildren {
  return (
    <>
      <Fold name="The working">
        <Explanation events={workingOf(result, game.value)} />
      </Fold>
      <Assumptions
        ruleset={result.ruleset.id}
        assumptions={result.assumptions}
        onReplace={openOptions}
      />
    </>
  );
}

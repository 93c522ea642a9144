import { formatCount } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { withoutActions } from "../../game/order.js";
import { restarted } from "../../game/table.js";
import { blockedAim, order } from "../../state/aiming.js";
import {
  act,
  asking,
  goesRoundByRound,
  playOut,
  throwGrenade,
  usesRealDice,
} from "../../state/playing.js";
import { attempt, showing } from "../../state/screen.js";
import { change, commit, ground, result, ruleset, table } from "../../state/store.js";
import { Check, Switcher } from "../controls.js";
import { AskRoll } from "./ask-roll.js";
import { OddsReport } from "./odds-report.js";
import { Declarations, OrderForm } from "./order-form.js";
import { ResultReport } from "./result-report.js";

const REPORTS = [
  ["odds", "Odds"],
  ["result", "What happened"],
] as const;

export function ThrowPanel(): ComponentChildren {
  return (
    <section class="panel" aria-label="The throw">
      {/* Hidden and not removed, so that the keyboard's place is not lost. */}
      <div class="controls" hidden={asking.value !== undefined}>
        <Actions />
        <OrderForm />
        <div class="row wraps">
          <Check label="Real dice" isOn={usesRealDice} />
          <Check label="Round by round" isOn={goesRoundByRound} />
        </div>
        <Sequence />
        <Declarations />
      </div>
      {asking.value ? <AskRoll asking={asking.value} /> : <Report />}
    </section>
  );
}

function Report(): ComponentChildren {
  return (
    <div class="report">
      {result.value ? (
        <Switcher label="Report" chosen={showing} choices={REPORTS} />
      ) : (
        <h2>Odds</h2>
      )}
      {showing.value === "result" && result.value ? (
        <ResultReport result={result.value} />
      ) : (
        <OddsReport />
      )}
    </div>
  );
}

function Actions(): ComponentChildren {
  const { state, figures = [] } = ground.value;
  const isPending = Boolean(
    state?.live?.length ||
      state?.clouds?.length ||
      figures.some((figure) => figure.state?.later?.length),
  );
  const { by, placed } = order.value ?? {};
  const reloads = Object.values(ruleset.value.counters ?? {}).some(
    ({ resets }) => resets === "reload",
  );
  const isSequence = (table.value.scene.actions?.length ?? 0) > 1;
  const canThrow = (order.value ?? table.value.scene.actions) !== undefined && !blockedAim.value;
  return (
    <div class="actions">
      <button type="button" class="primary throw" disabled={!canThrow} onClick={throwGrenade}>
        {isSequence ? "Play the sequence" : placed ? "Set it off" : "Throw the grenade"}
      </button>
      {state && (
        <div class="row wraps">
          <button type="button" onClick={() => act({ wait: 1 })}>
            End round
          </button>
          {isPending && (
            <button type="button" onClick={playOut}>
              Play it out
            </button>
          )}
          {reloads && by !== undefined && (
            <button type="button" onClick={() => act({ reload: by })}>
              Reload
            </button>
          )}
          <button type="button" onClick={() => commit(restarted(table.value))}>
            Start again
          </button>
        </div>
      )}
    </div>
  );
}

function Sequence(): ComponentChildren {
  const { scene } = table.value;
  const count = scene.actions?.length ?? 0;
  if (count < 2) return null;
  const drop = (): void =>
    attempt(() => change({ ...withoutActions(scene), ...(order.value && { throw: order.value }) }));
  return (
    <p class="aside">
      This scene is a sequence of {formatCount(count, "action")}, which are played together. You are
      aiming its first throw.{" "}
      <button type="button" class="link" onClick={drop}>
        Keep only that throw
      </button>
    </p>
  );
}

import { distance, formatNumber, formatPoint } from "@lobber/core";
import { withValue } from "@lobber/core/json";
import type { Odds } from "@lobber/odds";
import { placesInWords } from "@lobber/quick";
import { percent } from "@lobber/render/layers";
import type { ComponentChildren } from "preact";
import { aimJob, oddsJob, weighsOnlyLive } from "../../odds/jobs.js";
import { asSentence } from "../../problem.js";
import { aimAtSpot, draftOrder, hindrance, order, sighting } from "../../state/aiming.js";
import { attempt, dialog, showsHeat } from "../../state/screen.js";
import { edit, ground, layout, ruleset } from "../../state/store.js";
import { Assumptions } from "../assumptions.js";
import { Chances } from "../chances.js";
import { Progress } from "../controls.js";
import type { Setter } from "../scene/stats.js";
import { nameOfWall } from "../wall-names.js";
import { Remedy } from "./remedy.js";

const declare: Setter = (path, value) =>
  edit({ type: "aim", order: withValue(draftOrder.value, path, value) });

function openOption(option: string): void {
  dialog.value = { kind: "options", ruleset: ruleset.value.meta.id, option };
}

export function OddsReport(): ComponentChildren {
  const job = oddsJob.value;
  const odds = job.value;
  const problem = hindrance.value ?? (job.problem && asSentence(job.problem));
  return (
    <div class="odds" aria-busy={job.done !== undefined && !job.isRough}>
      <Progress job={job} label="Working out the odds" />
      {showsHeat.value && <BestSpot />}
      {!order.value && !problem && !weighsOnlyLive.value && (
        <p class="aside">Tap the map to aim, and the odds appear here.</p>
      )}
      {problem && (
        <p class="problem">
          {problem}{" "}
          {!hindrance.value && (
            <Remedy remedy={job.note?.remedy} onDeclare={declare} onOption={openOption} />
          )}
        </p>
      )}
      {weighsOnlyLive.value && (
        <p class="aside">These are the odds of what is already live. Aim to add another throw.</p>
      )}
      {odds && (
        <>
          <Chances odds={odds}>
            <Breaches walls={odds.walls} />
          </Chances>
          <p class="aside">Dots on the map show where it may go off.</p>
          <Assumptions ruleset={odds.ruleset.id} assumptions={odds.assumptions} />
        </>
      )}
    </div>
  );
}

/** How far the throw that is aimed is, and the roll that it needs. */
export function Needed(): ComponentChildren {
  const { from, aim } = sighting.value ?? {};
  if (!from || !aim || weighsOnlyLive.value) return null;
  const needs = oddsJob.value.value?.needs;
  const { length } = placesInWords(ruleset.value, ground.value);
  return (
    <p class="needed" title={needs?.working}>
      {length(distance(from, aim))} away. {needs && <b>{needs.text}</b>}
    </p>
  );
}

function Breaches({ walls }: Pick<Odds, "walls">): ComponentChildren {
  if (walls.length === 0) return null;
  return (
    <ul class="breaches" aria-label="What may break">
      {walls.map(({ wall: index, broken }) => {
        const wall = layout.value.board.walls[index];
        return (
          wall && (
            <li key={index}>
              {nameOfWall(wall)} breaks: <b>{percent(broken)}</b>
            </li>
          )
        );
      })}
    </ul>
  );
}

function BestSpot(): ComponentChildren {
  const { value: aim, problem, soFar } = aimJob.value;
  return (
    <div class="best-spot">
      <Progress job={aimJob.value} label="Scoring every spot" />
      {problem && <p class="problem">{asSentence(problem)}</p>}
      {!aim && !problem && (
        <p class="aside">
          Scoring every spot…{soFar && ` The best so far is ${formatPoint(soFar.at)}.`}
        </p>
      )}
      {aim && (
        <>
          <div class="row">
            <p>
              {!aim.gains && "No spot gains more than it costs. "}
              <b>The best spot is {formatPoint(aim.best.at)}.</b> It scores{" "}
              {formatNumber(aim.best.score)}, and the risk to your own side is{" "}
              {percent(aim.best.friendlyRisk)}.
            </p>
            <button type="button" onClick={() => attempt(() => aimAtSpot(aim.best.at))}>
              Aim there
            </button>
          </div>
          <p class="aside">
            Stronger green is better. A cross marks a spot that costs your side more than it gains.
          </p>
        </>
      )}
    </div>
  );
}

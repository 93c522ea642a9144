import { formatNumber, formatPoint } from "@lobber/core";
import { grouped } from "@lobber/core/files";
import type { FigureOdds, Odds } from "@lobber/odds";
import { percent } from "@lobber/render/layers";
import { countsDamage } from "@lobber/render/views";
import type { ComponentChildren } from "preact";
import { aimJob, oddsJob, weighsOnlyLive } from "../../odds/jobs.js";
import { asSentence } from "../../problem.js";
import { aimAtSpot, hindrance, order } from "../../state/aiming.js";
import { attempt, showsHeat } from "../../state/screen.js";
import { layout } from "../../state/store.js";
import { Assumptions } from "../assumptions.js";
import { Named, OutcomeBar, OutcomeKey } from "../badges.js";
import { Progress } from "../controls.js";
import { nameOfWall } from "../wall-names.js";
import { Remedy } from "./remedy.js";

export function OddsReport(): ComponentChildren {
  const job = oddsJob.value;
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
          {problem} {!hindrance.value && <Remedy remedy={job.note?.remedy} />}
        </p>
      )}
      {weighsOnlyLive.value && (
        <p class="aside">These are the odds of what is already live. Aim to add another throw.</p>
      )}
      {job.value && <Chances odds={job.value} />}
    </div>
  );
}

/** In a crowd, those who are safe are only counted. */
const CROWD = 12;

function Chances({ odds }: { odds: Odds }): ComponentChildren {
  const all = Object.entries(odds.figures);
  const listed = all.length > CROWD ? all.filter(([, { outcome }]) => outcome.unharmed < 1) : all;
  const mark = odds.assumptions.length > 0 ? "*" : "";
  const hasDamage = countsDamage(odds);
  return (
    <>
      {odds.warnings.map((warning) => (
        <p key={warning} class="warning">
          {asSentence(warning)}
        </p>
      ))}
      <table class="chances">
        <thead>
          <tr>
            <th scope="col">Figure</th>
            <th scope="col">Outcomes</th>
            <th scope="col">Out{mark}</th>
            {hasDamage && <th scope="col">Damage{mark}</th>}
          </tr>
        </thead>
        <tbody>
          {listed.map(([id, figure]) => (
            <tr key={id}>
              <th scope="row">
                <Named id={id} team={figure.team} />
              </th>
              <td>
                <OutcomeBar outcome={figure.outcome} />
              </td>
              <td title={figure.intervals?.out.map(percent).join(" to ")}>
                <b>
                  {figure.intervals && "≈"}
                  {percent(figure.out)}
                </b>
              </td>
              {hasDamage && <td>{figure.damage.mean.toFixed(1)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <OutcomeKey />
      <Breaches walls={odds.walls} />
      <Conditions figures={listed} />
      <p class="aside">
        {odds.method === "exact"
          ? "Exact odds."
          : `Sampled from ${grouped(odds.trials ?? 0)} trials.`}{" "}
        “Out” is down or dead{hasDamage && ", and damage is the mean"}. Dots on the map show where
        it may go off.
        {listed.length < all.length && ` ${all.length - listed.length} more cannot be harmed.`}
      </p>
      {odds.skipped.map(({ action, message, p }) => (
        <p key={`${action} ${message}`} class="aside">
          Action {action} is skipped {percent(p)} of the time: {message}
        </p>
      ))}
      <Assumptions ruleset={odds.ruleset.id} assumptions={odds.assumptions} />
    </>
  );
}

/** Lying prone is no condition, but it is listed with them. */
function Conditions({ figures }: { figures: [string, FigureOdds][] }): ComponentChildren {
  const rows = figures.flatMap(([id, { conditions, prone = 0 }]) => {
    const chances = Object.entries({ prone, ...conditions }).filter(([, p]) => p > 0);
    const text = chances.map(([name, p]) => `${name} ${percent(p)}`).join(", ");
    return text ? { id, text } : [];
  });
  if (rows.length === 0) return null;
  return (
    <details class="group conditions">
      <summary>Prone, and conditions</summary>
      {rows.map(({ id, text }) => (
        <p key={id} class="aside">
          <b>{id}:</b> {text}
        </p>
      ))}
    </details>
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
  const { value: aim, problem } = aimJob.value;
  return (
    <div class="best-spot">
      <Progress job={aimJob.value} label="Scoring every spot" />
      {problem && <p class="problem">{asSentence(problem)}</p>}
      {!aim && !problem && <p class="aside">Scoring every spot…</p>}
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

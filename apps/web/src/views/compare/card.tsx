import type { ComparisonEntry } from "@lobber/odds";
import { percent, type Shape } from "@lobber/render/layers";
import type { ComponentChildren } from "preact";
import { drawn } from "../../map/drawn.js";
import { comparesVariants } from "../../odds/jobs.js";
import { asSentence } from "../../problem.js";
import { layout } from "../../state/store.js";
import { BriefAssumptions } from "../assumptions.js";
import { Mark } from "../badges.js";
import { Chart, type Plotter } from "./chart.js";

interface Props {
  readonly entry: ComparisonEntry;
  readonly index: number;
  readonly map: Shape | undefined;
  readonly plot: Plotter | undefined;
}

/** How one ruleset takes the throw. */
export function Card({ entry, index, map, plot }: Props): ComponentChildren {
  const { label, scale, odds, refused, failed, friendlyRisk, rolls, assumptions } = entry;
  const mark = odds?.assumptions.length ? "*" : "";
  const problem = refused ?? failed;
  return (
    <article class="contender" aria-label={label}>
      <header>
        <h3>
          <Mark style={index} />
          {label}
        </h3>
        <small>1 cell = {scale}</small>
      </header>
      <div class="small-map" role="img" aria-label={`Where it goes off: ${label}`}>
        {map && drawn(map)}
      </div>
      <div>
        {problem && (
          <p class="problem">
            <b>{refused ? "Refused." : "The ruleset failed."}</b> {asSentence(problem.message)}
            {refused?.longest !== undefined &&
              ` The longest throw is ${layout.value.board.describe(refused.longest)}.`}
          </p>
        )}
        {odds && <Chart plot={plot} />}
        <dl>
          {friendlyRisk !== undefined && (
            <Fact name="Risk to own side" value={percent(friendlyRisk) + mark} />
          )}
          {rolls !== undefined && (
            <Fact name="Rolls at the table" value={`about ${Math.round(rolls)}`} />
          )}
          {odds?.method === "sampled" && <Fact name="Odds" value="sampled" />}
        </dl>
      </div>
      <BriefAssumptions
        ruleset={entry.ruleset.id}
        assumptions={assumptions}
        isVariant={comparesVariants.value && index === 1}
      />
    </article>
  );
}

function Fact({ name, value }: { name: string; value: string }): ComponentChildren {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

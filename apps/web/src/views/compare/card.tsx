import type { Shape } from "@lobber/render/layers";
import { type ComparisonView, type Contender, marked, percent } from "@lobber/render/views";
import type { ComponentChildren } from "preact";
import { Way } from "../../forms/rows.js";
import { drawn } from "../../map/drawn.js";
import { asSentence } from "../../problem.js";
import { BriefAssumptions } from "../assumptions.js";
import { Mark, OutcomeBar } from "../badges.js";
import { editVariant, variantNamed } from "./choices.js";

interface Props {
  readonly view: ComparisonView;
  readonly contender: Contender;
  readonly map: Shape | undefined;
}

/** How one ruleset takes the throw. */
export function Card({ view, contender, map }: Props): ComponentChildren {
  const { entry, aimedAt, verdict, problem, warnings, figures } = contender;
  const variant = variantNamed(entry.label);
  return (
    <article class="contender" aria-label={entry.label}>
      <header>
        <h3>
          <Mark style={view.contenders.indexOf(contender)} />
          {entry.label}
        </h3>
        <small>
          1 cell = {entry.scale}
          {aimedAt && `. Aimed at ${aimedAt}`}
        </small>
      </header>
      <div class="small-map" role="img" aria-label={`Where it goes off: ${entry.label}`}>
        {map && drawn(map)}
      </div>
      <div>
        {problem && (
          <p class="problem">
            <b>{problem.kind === "refused" ? "Refused." : "Failed."}</b> {asSentence(problem.text)}{" "}
            {variant !== undefined && (
              <Way
                of={entry.label}
                text="Change its options"
                onClick={() => editVariant(variant)}
              />
            )}
          </p>
        )}
        {warnings.map((warning) => (
          <p key={warning} class="problem">
            {asSentence(warning)}
          </p>
        ))}
        <ul class="fates" aria-label="The chance of being put out">
          {view.figures.map(({ id, name }, i) => {
            const harm = figures[i];
            return (
              harm && (
                <li key={id}>
                  <span title={id}>{name}</span>
                  <OutcomeBar outcome={harm.outcome} />
                  <b>{marked(percent(harm.out), harm)}</b>
                </li>
              )
            );
          })}
        </ul>
        {verdict && (
          <dl>
            <Fact name="Risk to own side" value={marked(percent(verdict.friendlyRisk), verdict)} />
            <Fact name="Rolls at the table" value={`about ${verdict.rolls}`} />
          </dl>
        )}
      </div>
      <BriefAssumptions
        ruleset={entry.ruleset.id}
        assumptions={entry.assumptions}
        variant={variant}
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

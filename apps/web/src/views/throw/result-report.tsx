import { formatNumber, type Result } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { Assumptions } from "../assumptions.js";
import { Named, OutcomeBadge } from "../badges.js";
import { Explanation } from "./explanation.js";

export function ResultReport({ result }: { result: Result }): ComponentChildren {
  const figures = Object.entries(result.figures);
  const touched = figures.filter(([, { outcome }]) => outcome !== "unharmed");
  const spared = figures.filter(([, { outcome }]) => outcome === "unharmed").map(([id]) => id);
  return (
    <>
      <div role="status">
        <ul class="outcomes" aria-label="Outcomes">
          {touched.map(([id, { team, outcome, damage, conditions }]) => (
            <li key={id}>
              <Named id={id} team={team} />
              <OutcomeBadge outcome={outcome} />
              <small>
                {[...(damage > 0 ? [`${formatNumber(damage)} damage`] : []), ...conditions].join(
                  ", ",
                )}
              </small>
            </li>
          ))}
        </ul>
        {spared.length > 0 && (
          <p class="aside">
            {touched.length === 0 ? "Nobody is harmed." : `Unharmed: ${spared.join(", ")}`}
          </p>
        )}
      </div>
      <Explanation events={result.events} />
      <Assumptions ruleset={result.ruleset.id} assumptions={result.assumptions} />
      {result.seed !== undefined && (
        <p class="aside">
          Rolled with the seed <code>{result.seed}</code>
        </p>
      )}
    </>
  );
}

import { seriesColour } from "@lobber/render/layers";
import { type ComparisonView, type Contender, marked } from "@lobber/render/views";
import type { ComponentChildren } from "preact";
import { palette } from "../../map/pen.js";
import { Mark } from "../badges.js";

/** Who wins at what, and how many enemies each ruleset puts out. */
export function Verdict({ view }: { view: ComparisonView }): ComponentChildren {
  const { contenders, awards } = view;
  const score = ({ verdict }: Contender): number => verdict?.putOut ?? -1;
  const standing = Math.max(0, ...contenders.map(({ verdict }) => verdict?.standing ?? 0));
  const most = Math.max(1, ...contenders.map(({ verdict }) => verdict?.high ?? 0));
  const share = (enemies: number): string => `${(enemies / most) * 100}%`;
  return (
    <section class="verdict" aria-label="The verdict">
      {awards.length > 0 && (
        <dl class="awards">
          {awards.map(({ name, winners, because }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <b>{winners.map(({ title }) => title).join(", ")}</b>
                <small>{because}</small>
              </dd>
            </div>
          ))}
        </dl>
      )}
      <div>
        <h3>Enemies put out, of {standing}</h3>
        <ol class="ranking">
          {contenders
            .toSorted((a, b) => score(b) - score(a))
            .map((contender) => {
              const { title, verdict, problem, entry, throws, against } = contender;
              const index = contenders.indexOf(contender);
              return (
                <li key={title}>
                  <span class="row" title={entry.label}>
                    <Mark style={index} />
                    {title}
                  </span>
                  <span class="track">
                    {verdict && (
                      <i
                        style={{
                          width: share(verdict.putOut),
                          background: seriesColour(palette.value, index),
                        }}
                      />
                    )}
                    {verdict && verdict.high > verdict.low && (
                      <s
                        style={{
                          left: share(verdict.low),
                          width: share(verdict.high - verdict.low),
                        }}
                      />
                    )}
                  </span>
                  <b>{verdict ? marked(verdict.putOut.toFixed(2), verdict) : problem?.kind}</b>
                  {verdict && (
                    <small>
                      {throws && `Throws ${throws}${against ? `, at ${against}` : ""}. `}
                      {verdict.restsOn.length > 0 && `It would be ${verdict.restsOn.join("; ")}.`}
                    </small>
                  )}
                </li>
              );
            })}
        </ol>
      </div>
    </section>
  );
}

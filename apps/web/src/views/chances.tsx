import { grouped } from "@lobber/core/files";
import type { FigureOdds, Odds } from "@lobber/odds";
import { percent } from "@lobber/render/layers";
import { countsDamage } from "@lobber/render/views";
import type { ComponentChildren } from "preact";
import { asSentence } from "../problem.js";
import { Named, OutcomeBar, OutcomeKey } from "./badges.js";

/** In a crowd, those who are safe are only counted. */
const CROWD = 12;

interface Props {
  readonly odds: Odds;
  /** Shows a figure's name, if it is not on the map. */
  readonly name?: (id: string) => ComponentChildren;
  /** It goes under the table. */
  readonly children?: ComponentChildren;
}

/** Each figure's chance of each outcome. */
export function Chances({ odds, name, children }: Props): ComponentChildren {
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
              <th scope="row">{name ? name(id) : <Named id={id} team={figure.team} />}</th>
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
      {children}
      <Conditions figures={listed} />
      <p class="aside">
        {odds.method === "exact"
          ? "Exact odds."
          : `Sampled from ${grouped(odds.trials ?? 0)} trials.`}{" "}
        “Out” is down or dead{hasDamage && ", and damage is the mean"}.
        {listed.length < all.length && ` ${all.length - listed.length} more cannot be harmed.`}
      </p>
      {odds.skipped.map(({ action, message, p }) => (
        <p key={`${action} ${message}`} class="aside">
          Action {action} is skipped {percent(p)} of the time: {message}
        </p>
      ))}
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

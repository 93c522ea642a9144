import type { Scene } from "@lobber/core";
import type { Sweep } from "@lobber/odds";
import { marked, percent, type SweepLine, type SweepView, sweepView } from "@lobber/render/views";
import type { Page, Row } from "../page/page.js";
import { footnotes } from "./footnotes.js";
import { bar } from "./numbers.js";

export function sweepPage(sweep: Sweep, { title }: Scene): Page {
  const view = sweepView(sweep);
  const { axes, names, lines, measure, goal } = view;
  const [only] = sweep.labels.length === 1 ? sweep.labels : [];
  const sources = sweep.rows.flatMap(({ odds }) => (odds ? [{ ...odds, odds }] : []));
  const hasEstimates = lines.some(({ reading }) => reading?.sampled);
  const leads = [...axes.map(({ name }) => name), ...(names.length > 1 ? ["ruleset"] : [])];
  const key = `"Out" is ${measure} (down or dead), and "hurt" counts any harm at all. "On target" is the chance that it goes off where it was aimed, and "risk" that one of the thrower's side is put out.`;
  return [
    { title: `Varying ${sweep.vary.join(" and ")}${only ? ` under ${only}` : ""}` },
    ...(title ? [{ text: title }] : []),
    { text: hasEstimates ? key : `${key} These odds are exact.` },
    {
      head: [...leads, "out", "", "hurt", "on target", "risk", ...(goal ? [""] : [])],
      rows: lines.map((line) => rowOf(line, view, leads.length > 1 ? 12 : 20)),
      align: `${"l".repeat(leads.length)}rlr`,
    },
    ...(goal ? [{ text: goal.text, tone: "bold" as const }] : []),
    ...(view.notes.length > 0 ? [{ list: view.notes.map((text) => ({ text })) }] : []),
    ...footnotes(sources, hasEstimates),
  ];
}

function rowOf(line: SweepLine, { axes, names }: SweepView, width: number): Row {
  const { places, series, reading, problem, isGoal } = line;
  const lead = [
    ...axes.map(({ values }, i) => values[places[i] as number] as string),
    ...(names.length > 1 ? [names[series] as string] : []),
  ];
  if (reading === undefined) return [...lead, { text: problem?.kind ?? "", tone: "yellow" }];
  const { out, hurt, onTarget, friendlyRisk } = reading;
  return [
    ...lead,
    marked(percent(out, 1), reading),
    bar(out, width),
    ...[hurt, onTarget, friendlyRisk].map((chance) => percent(chance, 1)),
    ...(isGoal ? [{ text: "◀ goal", tone: "bold" as const }] : []),
  ];
}

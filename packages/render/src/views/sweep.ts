import { own } from "@lobber/core/json";
import type { Sweep, SweepRow } from "@lobber/odds";
import { meanOver, readAmount } from "@lobber/odds/sweeps";
import { hurt, type Marks, marked, marksOf, percent, valueText } from "./numbers.js";
import { toldApart } from "./told-apart.js";

const NAME_LETTERS = 28;

export interface Axis {
  readonly path: string;
  /** The end of the path: short, and unlike the other axis's. */
  readonly name: string;
  readonly values: readonly string[];
  /** The values as numbers, if they all are, in one unit. */
  readonly amounts: readonly number[] | undefined;
}

export interface Reading extends Marks {
  /** These two are means over the watched figures. */
  readonly out: number;
  readonly hurt: number;
  readonly onTarget: number;
  readonly friendlyRisk: number;
}

export interface SweepLine {
  readonly row: SweepRow;
  /** Its index into each axis's `values`, and into the view's `names`. */
  readonly places: readonly number[];
  readonly series: number;
  /** "bounces 2", and the ruleset too if there are several. */
  readonly name: string;
  /** It has either a reading or a problem. */
  readonly reading: Reading | undefined;
  readonly problem: { readonly kind: "refused" | "failed"; readonly text: string } | undefined;
  readonly isGoal: boolean;
}

export interface SweepView {
  readonly axes: readonly Axis[];
  /** The rulesets' labels, short, and told apart. */
  readonly names: readonly string[];
  readonly lines: readonly SweepLine[];
  /** What `out` is: "the chance that X is put out". */
  readonly measure: string;
  readonly goal: { readonly p: number; readonly text: string } | undefined;
  /** Each warning and each reason for a refusal once, with the first row that has it. */
  readonly notes: readonly string[];
}

/** All that is said of a sweep. The terminal, Markdown, SVG and the app only draw it. */
export function sweepView(sweep: Sweep): SweepView {
  const { rows, watched, labels } = sweep;
  const names = toldApart(labels, NAME_LETTERS);
  const axes = sweep.vary.map((_, i) => axisOf(sweep, i));
  const indexes = axes.map(({ values }) => new Map(values.map((text, i) => [text, i])));
  const lines = rows.map((row, index): SweepLine => {
    const { odds, refused, failed, friendlyRisk = 0 } = row;
    const texts = row.values.map(valueText);
    const series = index % labels.length;
    const values = texts.map((text, i) => `${axes[i]?.name} ${text}`).join(", ");
    const cause = refused ?? failed;
    return {
      row,
      places: texts.map((text, i) => indexes[i]?.get(text) ?? 0),
      series,
      name: labels.length > 1 ? `${values} under ${names[series]}` : values,
      reading: odds && {
        ...marksOf(odds),
        out: meanOver(odds, watched, ({ out }) => out),
        hurt: meanOver(odds, watched, hurt),
        onTarget: odds.onTarget,
        friendlyRisk,
      },
      problem: cause && { kind: refused ? "refused" : "failed", text: cause.message },
      isGoal: index === sweep.goal?.row,
    };
  });
  const goal = goalOf(sweep, lines);
  return { axes, names, lines, measure: measureOf(sweep), goal, notes: notesOn(lines) };
}

function axisOf({ vary, rows }: Sweep, index: number): Axis {
  const path = vary[index] as string;
  const ending = (whole: string): string => /[^.]+(\.-?\d+)*$/.exec(whole)?.[0] ?? whole;
  const isShared = vary.some((other, i) => i !== index && ending(other) === ending(path));
  const values = [...new Set(rows.map((row) => valueText(row.values[index])))];
  const read = values.map((text) => readAmount(text));
  const isNumeric = read.every((each) => each && each.suffix === read[0]?.suffix);
  return {
    path,
    name: isShared ? (toldApart(vary, NAME_LETTERS)[index] as string) : ending(path),
    values,
    amounts: isNumeric ? read.map((each) => each?.amount ?? 0) : undefined,
  };
}

function measureOf({ watched, rows }: Sweep): string {
  if (watched.length === 1) return `the chance that ${watched[0]} is put out`;
  const figures = rows.find(({ odds }) => odds)?.odds?.figures;
  const teams = [...new Set(watched.flatMap((id) => own(figures, id)?.team ?? []))];
  const count = `the ${watched.length} figures${teams.length === 1 ? ` of "${teams[0]}"` : ""}`;
  const who = teams.length > 1 && watched.length < 6 ? watched.join(", ") : count;
  return `the mean share of ${who} put out`;
}

function goalOf({ wanted }: Sweep, lines: readonly SweepLine[]): SweepView["goal"] {
  if (wanted === undefined) return undefined;
  const { p, who } = wanted;
  const goal = `${Number((p * 100).toFixed(4))}% for ${who}`;
  const best = lines.find(({ isGoal }) => isGoal);
  if (!best?.reading) return { p, text: `No row has odds, so none is near ${goal}.` };
  const gaps = lines.flatMap(({ reading }) => (reading ? reading.out - p : []));
  const side = gaps.every((gap) => gap > 0.005)
    ? "above"
    : gaps.every((gap) => gap < -0.005) && "below";
  const chance = marked(percent(best.reading.out, 1), best.reading);
  const beyond = side && gaps.length > 1 ? ` Every row is ${side} the goal.` : "";
  return { p, text: `Nearest to ${goal}: ${best.name}, with ${chance}.${beyond}` };
}

function notesOn(lines: readonly SweepLine[]): string[] {
  // Messages that differ only in their numbers have one cause.
  const causes = new Map<string, { lead: string; text: string; count: number }>();
  for (const { row, name, problem, series } of lines)
    for (const text of problem ? [problem.text] : (row.odds?.warnings ?? [])) {
      const key = `${series} ${text.replace(/[-−]?[\d.,]*\d/g, "")}`;
      const lead = `${problem ? (problem.kind === "refused" ? "Refused" : "Failed") : "Warning"} at ${name}`;
      const cause = causes.get(key) ?? { lead, text, count: 0 };
      causes.set(key, { ...cause, count: cause.count + 1 });
    }
  return [...causes.values()].map(
    ({ lead, text, count }) => `${lead}${count > 1 ? ` and ${count - 1} more` : ""}: ${text}`,
  );
}

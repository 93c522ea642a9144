import { formatCount, formatNumber, formatPoint, type Outcome } from "@lobber/core";
import { isFields, own } from "@lobber/core/json";
import type { Comparison, ComparisonEntry, Method } from "@lobber/odds";
import { awardsOf } from "./awards.js";
import type { ComparisonView, Contender, Distance, Harm, Verdict } from "./comparison-types.js";
import { hurt, type Marks, marksOf, valueText } from "./numbers.js";
import { toldApart } from "./told-apart.js";

const [FIGURE_LETTERS, RULESET_LETTERS] = [28, 21];
/** A chance under this rounds to nothing. */
const SLIGHT = 0.005;
/** A stat that moves the mean number put out by less than this decides nothing. */
const DECISIVE = 0.05;

/** All that is said of a comparison. The terminal, Markdown, SVG and the app only draw it. */
export function comparisonView(comparison: Comparison): ComparisonView {
  const { results, cell, thrower, target } = comparison;
  const distanceOf = (cells: number): Distance => {
    const amount = cells * cell.amount;
    return { cells, amount, text: `${formatNumber(amount)} ${cell.unit}` };
  };
  const ranges = comparison.ranges
    .filter((cells) => results.some(({ accuracy }) => accuracy.some((row) => row.range === cells)))
    .map(distanceOf);
  const distances = harmfulDistances(comparison).map(distanceOf);
  const shortIds = toldApart(
    comparison.figures.map(({ id }) => id),
    FIGURE_LETTERS,
  );
  const figures = comparison.figures.map((figure, i) => ({ ...figure, name: shortIds[i] ?? "" }));
  const names = toldApart(
    results.map(({ label }) => label),
    RULESET_LETTERS,
  );

  const contenders = results.map((entry, index): Contender => {
    const { label, ruleset, odds, at, hex, thrown, damage, hitPoints } = entry;
    const name = names[index] as string;
    return {
      entry,
      name,
      title: name === ruleset.id && label === name ? ruleset.title : name,
      throws: thrown && (damage ? `${thrown}, ${damage}` : thrown),
      against: hitPoints && `${spanOf(hitPoints.values)} ${hitPoints.label}`,
      aimedAt: hex ? `{hex: ${formatPoint(hex)}}` : at && formatPoint(at),
      verdict: verdictOf(entry),
      problem: problemOf(entry, distanceOf),
      warnings: warningsOf(entry),
      figures: figures.map(({ id }) => {
        const figure = own(odds?.figures, id);
        return odds && figure && harmOf(figure, marksOf(odds));
      }),
      accuracy: ranges.map(({ cells }) => {
        const row = entry.accuracy.find(({ range }) => range === cells);
        return (
          row && { onTarget: row.onTarget, miss: row.meanMiss * cell.amount, ...rowMarks(row) }
        );
      }),
      blast: distances.map(({ cells }) => {
        const row = entry.blast.find(({ distance }) => distance === cells);
        return row && harmOf(row, rowMarks(row));
      }),
    };
  });
  const stats = leavesOf(target).join(", ");
  const thrown = contenders.filter(({ entry }) => entry.blast.some((row) => row.thrown));
  return {
    contenders,
    figures,
    unit: cell.unit,
    ranges,
    distances,
    awards: awardsOf(contenders, ranges, distances),
    accuracyCaption: `For ${thrower?.id ?? "a default figure"} on open ground. A throw is on target if it lands on the aim point, or if the game calls it a hit.`,
    blastCaption: [
      `For ${stats ? `a figure with ${stats}` : "a default figure"}, this far from a placed grenade.`,
      ...(thrown.length > 0
        ? [`Under ${thrown.map(({ name }) => name).join(", ")} it is thrown at a figure instead.`]
        : []),
    ].join(" "),
  };
}

function spanOf(sorted: readonly number[]): string {
  return sorted.length > 1 ? `${sorted[0]} to ${sorted.at(-1)}` : String(sorted[0]);
}

function rowMarks({ assumed, method }: Pick<Method, "method"> & { assumed: boolean }): Marks {
  return { assumed, sampled: method === "sampled" };
}

function harmOf(odds: { outcome: Record<Outcome, number>; out: number }, marks: Marks): Harm {
  return { outcome: odds.outcome, out: odds.out, hurt: hurt(odds), ...marks };
}

/** Out to the first distance at which no blast does anything. */
function harmfulDistances({ results, distances }: Comparison): readonly number[] {
  const rows = results.flatMap(({ blast }) => blast);
  const last = distances.findLastIndex((cells) =>
    rows.some((row) => row.distance === cells && hurt(row) >= SLIGHT),
  );
  return rows.length === 0 ? [] : distances.slice(0, Math.max(0, last) + 2);
}

function verdictOf(entry: ComparisonEntry): Verdict | undefined {
  const { odds, enemies, restsOn = [], friendlyRisk = 0, rolls = 0 } = entry;
  if (odds === undefined || enemies === undefined) return undefined;
  const { putOut, standing } = enemies;
  const others = restsOn
    .flatMap(({ values, ...named }) => values.map((each) => ({ ...named, ...each })))
    .filter((other) => Math.abs(other.putOut - putOut) >= DECISIVE)
    .sort((a, b) => a.putOut - b.putOut);
  const low = Math.min(putOut, others[0]?.putOut ?? putOut);
  const high = Math.max(putOut, others.at(-1)?.putOut ?? putOut);
  const ends = [low, high].flatMap((end) => others.find((other) => other.putOut === end) ?? []);
  return {
    ...marksOf(odds),
    putOut,
    standing,
    low,
    high,
    restsOn: ends.map(
      ({ putOut, stat, label, value }) =>
        `${putOut.toFixed(2)} ${label ? `at ${value} ${label}` : `if their ${stat} is ${valueText(value)}`}`,
    ),
    friendlyRisk,
    rolls: Math.round(rolls),
  };
}

function problemOf(
  { refused, failed }: ComparisonEntry,
  distanceOf: (cells: number) => Distance,
): Contender["problem"] {
  if (failed) return { kind: "failed", text: failed.message };
  if (refused === undefined) return undefined;
  const { message, longest } = refused;
  const reach =
    longest === undefined
      ? ""
      : ` Longest legal range: ${distanceOf(longest).text} (${formatCount(longest, "cell")}).`;
  return { kind: "refused", text: `${message.replace(/\.$/, "")}.${reach}` };
}

function warningsOf({ odds, gains }: ComparisonEntry): string[] {
  return [...(odds?.warnings ?? []), ...(gains === false ? ["No spot gains anything."] : [])];
}

/** A profile's stats as "kind alien", whichever rulesets they are for. */
function leavesOf(profile: object | undefined): string[] {
  const { rules, ...generic } = (profile ?? {}) as Record<string, unknown>;
  const groups = [generic, ...(isFields(rules) ? Object.values(rules).filter(isFields) : [])];
  const stats = groups.flatMap(Object.entries).filter(([, value]) => value !== undefined);
  return [...new Set(stats.map(([key, value]) => `${key} ${valueText(value)}`))];
}

import { formatCount } from "@lobber/core";
import type { Comparison, ComparisonEntry } from "@lobber/odds";
import type { Block, Item } from "../page/page.js";
import { percent } from "./numbers.js";

interface Contest {
  readonly name: string;
  /** More is better. Undefined leaves a ruleset out of this contest. */
  readonly score: (entry: ComparisonEntry) => number | undefined;
  readonly says: (score: number) => string;
}

/** How each ruleset plays, and which of them wins at what. */
export function adviceOn(comparison: Comparison, length: (cells: number) => string): Block[] {
  const { results, cell } = comparison;
  const games = results.map(({ label, ruleset, scale }): Item => {
    const isFirst = results.find((other) => other.ruleset.id === ruleset.id)?.label === label;
    const summary = isFirst && ruleset.summary ? ` ${ruleset.summary}` : "";
    const size = `One cell (${cell.amount} ${cell.unit}) is ${scale}.`;
    return { text: `${label}: ${ruleset.title}.${summary} ${size}` };
  });
  const rows = contestsOf(comparison, length).flatMap(({ name, score, says }) => {
    const scores = results.map(score);
    const entered = scores.filter((value) => value !== undefined);
    const best = Math.max(...entered);
    const winners = results.filter((_, i) => best - (scores[i] ?? -Infinity) < 1e-9);
    if (winners.length === entered.length) return [];
    return [[name, `${winners.map(({ label }) => label).join(", ")} (${says(best)})`]];
  });
  return [
    { heading: "How they play" },
    { list: games },
    ...(rows.length > 0 ? [{ heading: "Which to pick" }, { rows, align: "l" }] : []),
  ];
}

function contestsOf({ results, ranges }: Comparison, length: (cells: number) => string): Contest[] {
  const throwers = results.filter(({ accuracy }) => accuracy.length > 0);
  const shared = ranges.findLast((range) =>
    throwers.every(({ accuracy }) => accuracy.some((row) => row.range === range)),
  );
  const out = ({ enemies }: ComparisonEntry): number | undefined => enemies?.putOut;
  const negated = (value: number | undefined): number | undefined =>
    value === undefined ? undefined : -value;
  return [
    { name: "Deadliest here", score: out, says: (mean) => `${mean.toFixed(2)} enemies put out` },
    {
      name: "Most survivable",
      score: (entry) => negated(out(entry)),
      says: (mean) => `${(-mean).toFixed(2)} enemies put out`,
    },
    {
      name: "Safest for friends",
      score: ({ friendlyRisk }) => negated(friendlyRisk),
      says: (risk) => `${percent(-risk, 1)} that one is put out`,
    },
    {
      name: "Quickest to play",
      score: ({ rolls }) => negated(rolls && Math.round(rolls)),
      says: (rolls) => `about ${formatCount(-rolls, "roll")}`,
    },
    {
      name: "Most accurate",
      score: ({ accuracy }) => accuracy.find(({ range }) => range === shared)?.onTarget,
      says: (chance) => `${percent(chance)} on the aim point at ${length(shared ?? 0)}`,
    },
    {
      name: "Widest blast",
      score: ({ blast }) => blast.findLast(({ outcome }) => outcome.unharmed < 0.95)?.distance,
      says: (cells) => `still harms at ${length(cells)}`,
    },
  ];
}

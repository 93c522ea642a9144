import { formatCount, formatNumber } from "@lobber/core";
import { type CheckedScene, type Layout, own } from "@lobber/core/internal";
import type { BlastRow, Comparison, ComparisonEntry } from "@lobber/odds";
import type { Block, Page, Row } from "../page/page.js";
import { adviceOn } from "./compare-advice.js";
import { bar, percent } from "./numbers.js";
import { describeMethod } from "./odds.js";
import { describeOrder, inOrder } from "./scene.js";
import { type Line, paired, sideBySide } from "./side-by-side.js";

/** A number, marked if it leans on an assumed rule or was sampled. */
function marked(text: string, assumed: boolean, method = "exact"): string {
  return `${method === "exact" ? "" : "~"}${text}${assumed ? "*" : " "}`;
}

type Lengths = (cells: number) => string;

export function comparePage(comparison: Comparison, { scene, layout }: CheckedScene): Page {
  const { results, cell } = comparison;
  const length: Lengths = (cells) => `${formatNumber(cells * cell.amount)} ${cell.unit}`;
  return [
    { title: "Rulesets side by side" },
    ...(scene.title ? [{ text: scene.title }] : []),
    { text: describeOrder(layout) },
    { heading: "1. This throw" },
    ...throwBlocks(comparison, length),
    ...figureBlocks(results, layout),
    { heading: "2. Accuracy by range" },
    ...accuracyBlocks(comparison, length),
    { heading: "3. Blast by distance" },
    ...blastBlocks(comparison, length),
    ...footnotes(results),
    ...adviceOn(comparison, length),
  ];
}

function throwBlocks(comparison: Comparison, length: Lengths): Block[] {
  const { results } = comparison;
  const rows = results.map((entry): Row => {
    const { label, odds, enemies, friendlyRisk = 0, rolls = 0 } = entry;
    if (odds === undefined)
      return [label, { text: entry.refused ? "refused " : "failed ", tone: "yellow" }];
    const { putOut: mean = 0, standing: of = 0 } = enemies ?? {};
    const mark = (text: string): string => marked(text, odds.assumptions.length > 0, odds.method);
    return [
      label,
      mark(`${mean.toFixed(2)} of ${of}`),
      bar(of === 0 ? 0 : mean / of, 16),
      mark(percent(friendlyRisk, 1)),
      `~${Math.round(rolls)}`,
    ];
  });
  const reasons = results.flatMap(({ label, refused, failed }) => {
    if (failed) return [{ text: `${label} failed: ${failed.message}` }];
    if (refused === undefined) return [];
    const { message, longest } = refused;
    const reach =
      longest === undefined
        ? ""
        : ` Longest legal range: ${length(longest)} (${formatCount(longest, "cell")}).`;
    return [{ text: `${label} refuses: ${message.replace(/\.$/, "")}.${reach}` }];
  });
  const head = ["", "enemies out", "", "risk to friends", "rolls"];
  return [{ head, rows, align: "lrlr" }, ...(reasons.length > 0 ? [{ list: reasons }] : [])];
}

function figureBlocks(results: readonly ComparisonEntry[], layout: Layout): Block[] {
  const played = results.filter(({ odds }) => odds);
  const figures = played[0]?.odds ? inOrder(played[0].odds.figures, layout) : [];
  if (figures.length === 0) return [];
  const lines = figures.map(
    ([id, { team }]): Line => ({
      name: team === id ? id : `${id} (${team})`,
      cellFor({ odds }) {
        const figure = own(odds?.figures, id);
        return (
          figure && marked(outAndHurt(figure), Boolean(odds?.assumptions.length), odds?.method)
        );
      },
    }),
  );
  return [
    { text: "Each figure's chance of being put out (down or dead), and of being hurt at all:" },
    ...sideBySide(played, ["figure", "out", "hurt"], lines),
  ];
}

function accuracyBlocks({ results, ranges, thrower, cell }: Comparison, length: Lengths): Block[] {
  if (results.every(({ accuracy }) => accuracy.length === 0))
    return [{ text: "None of these rulesets can throw this grenade." }];
  const lines = ranges.map(
    (range): Line => ({
      name: length(range),
      cellFor({ accuracy }) {
        const row = accuracy.find((each) => each.range === range);
        const miss = ((row?.meanMiss ?? 0) * cell.amount).toFixed(1);
        return row && marked(paired(percent(row.onTarget), miss), row.assumed, row.method);
      },
    }),
  );
  const text = `For ${thrower?.id ?? "a default figure"} on open ground: the chance of landing on the aim point, and the mean miss in ${cell.unit}. A dash is a throw that the rules refuse.`;
  return [{ text }, ...sideBySide(results, ["range", "on", "miss"], lines)];
}

function blastBlocks({ results, distances }: Comparison, length: Lengths): Block[] {
  if (results.every(({ blast }) => blast.length === 0))
    return [{ text: "None of these rulesets has this grenade." }];
  const isHarmful = (distance: number): boolean =>
    results.some(({ blast }) =>
      blast.some((row) => row.distance === distance && row.outcome.unharmed < 1 - 1e-9),
    );
  const lines = distances.slice(0, distances.findLastIndex(isHarmful) + 2).map(
    (distance): Line => ({
      name: length(distance),
      cellFor({ blast }) {
        const row = blast.find((each) => each.distance === distance);
        return row && marked(outAndHurt(row), row.assumed, row.method);
      },
    }),
  );
  return [
    { text: "For a default figure, this far from a placed grenade:" },
    ...sideBySide(results, ["distance", "out", "hurt"], lines),
  ];
}

function outAndHurt({ out, outcome }: Pick<BlastRow, "out" | "outcome">): string {
  return paired(percent(out), percent(1 - outcome.unharmed));
}

function footnotes(results: readonly ComparisonEntry[]): Block[] {
  const assumed = new Map<string, Set<string>>();
  for (const { ruleset, assumptions } of results)
    for (const { id, option = `${id} (no option)` } of assumptions)
      assumed.set(ruleset.id, (assumed.get(ruleset.id) ?? new Set<string>()).add(option));
  const rows = [...assumed].map(([id, options]) => [`rules.${id}`, [...options].join(", ")]);
  const sampled = new Set(
    results.flatMap(({ odds }) => (odds?.method === "sampled" ? [describeMethod(odds)] : [])),
  );
  const estimate = { text: ["~ An estimate.", ...sampled].join(" ") };
  if (rows.length === 0) return [estimate];
  const text =
    '* Leans on a rule that is assumed, and not the game\'s own. These options replace them, and "lobber rulesets ID" says what each assumes:';
  return [estimate, { text }, { rows, align: "l" }];
}

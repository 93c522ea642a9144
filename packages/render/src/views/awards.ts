import { formatCount } from "@lobber/core";
import type { Award, Contender, Distance, Verdict } from "./comparison-types.js";
import { percent } from "./numbers.js";

interface Contest {
  readonly name: string;
  readonly wins: "most" | "least";
  /** Undefined leaves a ruleset out of this contest. */
  readonly score: (contender: Contender) => number | undefined;
  /** The score as it is printed. Those that read the same share the award. */
  readonly says: (score: number) => string;
  /** The least lead over the last place that is worth a word. */
  readonly lead: number;
  /** The best and the worst score that a decisive stat can lead to. */
  readonly span?: (verdict: Verdict) => readonly [best: number, worst: number];
}

/** Nobody is most accurate who misses more often than not. */
const ACCURATE = 0.5;
/** A blast reaches as far as it has this chance to hurt. */
const HARMFUL = 0.05;

/**
 * Who wins at what. An award is not given if most would share it, if it is won by a hair, or if
 * other stats for the enemies, such as a veteran's hit points, would give it to another.
 */
export function awardsOf(
  contenders: readonly Contender[],
  ranges: readonly Distance[],
  distances: readonly Distance[],
): Award[] {
  const contests = [...THIS_THROW, ...mostAccurate(contenders, ranges), widestBlast(distances)];
  return contests.flatMap((contest) => awardOf(contest, contenders) ?? []);
}

function awardOf(contest: Contest, contenders: readonly Contender[]): Award | undefined {
  const { name, wins, score, says, lead, span } = contest;
  const sign = wins === "most" ? 1 : -1;
  const ranked = contenders
    .flatMap((contender) => {
      const value = score(contender);
      return value === undefined ? [] : { contender, value };
    })
    .sort((a, b) => sign * (b.value - a.value));
  const [first, last] = [ranked[0], ranked.at(-1)];
  if (!first || !last || Math.abs(first.value - last.value) < lead) return undefined;
  const because = says(first.value);
  const sharers = ranked.filter(({ value }) => says(value) === because);
  if (sharers.length > ranked.length / 2) return undefined;
  const winners = contenders.filter((each) => sharers.some(({ contender }) => contender === each));

  const reach = ({ verdict }: Contender, end: 0 | 1): number =>
    verdict && span ? sign * span(verdict)[end] : Number.NaN;
  // A rival must be able to pass all of the winners.
  const worst = Math.max(...winners.map((winner) => reach(winner, 1)));
  const isUndone = ranked
    .slice(winners.length)
    .some(({ contender }) => reach(contender, 0) > worst);
  return isUndone ? undefined : { name, winners, because };
}

/** A throw that cannot hit, or that is aimed at nobody, is not gentle but pointless. */
const inEarnest = ({ verdict, warnings }: Contender): Verdict | undefined =>
  warnings.length === 0 ? verdict : undefined;

const enemiesOut = (mean: number): string => `${mean.toFixed(2)} enemies put out`;

const THIS_THROW: readonly Contest[] = [
  {
    name: "Deadliest here",
    wins: "most",
    score: ({ verdict }) => verdict?.putOut,
    says: enemiesOut,
    lead: 0.05,
    span: ({ low, high }) => [high, low],
  },
  {
    name: "Most survivable",
    wins: "least",
    score: (contender) => inEarnest(contender)?.putOut,
    says: enemiesOut,
    lead: 0.05,
    span: ({ low, high }) => [low, high],
  },
  {
    name: "Safest for friends",
    wins: "least",
    score: (contender) => inEarnest(contender)?.friendlyRisk,
    says: (risk) => `${percent(risk, 1)} that one is put out`,
    lead: 0.02,
  },
  {
    name: "Quickest to play",
    wins: "least",
    score: (contender) => inEarnest(contender)?.rolls,
    says: (rolls) => `about ${formatCount(rolls, "roll")}`,
    lead: 2,
  },
];

/** It is held at the longest range that all of them can throw, and at which one is accurate. */
function mostAccurate(contenders: readonly Contender[], ranges: readonly Distance[]): Contest[] {
  const throwers = contenders.filter(({ accuracy }) => accuracy.some(Boolean));
  const index = ranges.findLastIndex(
    (_, i) =>
      throwers.every(({ accuracy }) => accuracy[i]) &&
      throwers.some(({ accuracy }) => (accuracy[i]?.onTarget ?? 0) >= ACCURATE),
  );
  const range = ranges[index];
  if (range === undefined) return [];
  return [
    {
      name: "Most accurate",
      wins: "most",
      score: ({ accuracy }) => accuracy[index]?.onTarget,
      says: (chance) => `${percent(chance)} on target at ${range.text}`,
      lead: 0.05,
    },
  ];
}

function widestBlast(distances: readonly Distance[]): Contest {
  return {
    name: "Widest blast",
    wins: "most",
    score({ blast }) {
      const index = blast.findLastIndex((harm) => harm !== undefined && harm.hurt >= HARMFUL);
      return index === -1 ? undefined : index;
    },
    says: (index) => `still hurts at ${distances[index]?.text}`,
    lead: 1,
  };
}

import { OUTCOMES, type Outcome } from "@lobber/core";
import type { Game } from "@lobber/core/runner";
import type { Ledger } from "./ledger.js";
import type { Tally } from "./tally.js";
import type { FigureOdds, Interval, Method, Odds } from "./types.js";

export const ODDS_VERSION = 1;

const Z95 = 1.959964;

/** Twelve digits: float noise goes, and a long shot keeps its size. */
export function tidied(value: number): number {
  return Number(value.toPrecision(12)) + 0;
}

/** Wilson's interval, which stays honest near 0 and 1. */
function intervalOf(p: number, trials: number): Interval {
  const pull = (Z95 * Z95) / trials;
  const centre = (p + pull / 2) / (1 + pull);
  const half = (Z95 * Math.sqrt((p * (1 - p) + pull / 4) / trials)) / (1 + pull);
  return [p === 0 ? 0 : tidied(centre - half), p === 1 ? 1 : tidied(centre + half)];
}

function mapValues<K extends string, V>(
  record: Readonly<Record<K, number>>,
  change: (value: number) => V,
): Record<K, V> {
  return Object.fromEntries(
    Object.entries<number>(record).map(([key, value]) => [key, change(value)]),
  ) as Record<K, V>;
}

function inOrder<K extends string | number>(weights: ReadonlyMap<K, number>): [K, number][] {
  return [...weights].filter(([, weight]) => weight > 0).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** `trials` is undefined for exact odds. */
function figureOdds(
  ledger: Ledger,
  team: string,
  trials: number | undefined,
  knowsPosture: boolean,
): FigureOdds {
  const share = (weight: number): number => tidied(weight / (trials ?? 1));
  const damages = inOrder(ledger.damage).map(
    ([damage, weight]) => [damage, weight / (trials ?? 1)] as const,
  );
  const mean = damages.reduce((sum, [damage, p]) => sum + damage * p, 0);
  const odds: FigureOdds = {
    team,
    outcome: Object.fromEntries(
      OUTCOMES.map((name, i) => [name, share(ledger.outcomes[i] ?? 0)]),
    ) as Record<Outcome, number>,
    out: share(ledger.out),
    ...(knowsPosture && { prone: share(ledger.prone) }),
    damage: {
      mean: tidied(mean),
      p: Object.fromEntries(damages.map(([damage, p]) => [damage, tidied(p)])),
    },
    conditions: Object.fromEntries(
      inOrder(ledger.conditions).map(([name, weight]) => [name, share(weight)]),
    ),
  };
  if (trials === undefined) return odds;
  const variance = damages.reduce((sum, [damage, p]) => sum + (damage - mean) ** 2 * p, 0);
  const half = Z95 * Math.sqrt(variance / trials);
  const interval = (p: number): Interval => intervalOf(p, trials);
  return {
    ...odds,
    intervals: {
      outcome: mapValues(odds.outcome, interval),
      out: interval(odds.out),
      meanDamage: [tidied(Math.max(0, mean - half)), tidied(mean + half)],
      conditions: mapValues(odds.conditions, interval),
    },
  };
}

export function report(
  { world, rules }: Game,
  tally: Tally,
  trials: number | undefined,
): Omit<Odds, keyof Method | "version" | "ruleset" | "assumptions"> {
  const share = (weight: number): number => tidied(weight / (trials ?? 1));
  const detonations = tally.spots
    .map(({ weight, ...spot }) => ({ ...spot, p: share(weight) }))
    .sort((a, b) => b.p - a.p || a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  const teams = tally.teams.map(({ name, out: weights }) => {
    const out = weights.map(share);
    return [
      name,
      trials === undefined ? { out } : { out, intervals: out.map((p) => intervalOf(p, trials)) },
    ];
  });
  // `blast.move` can change only places and postures. Exact odds do not follow it, and so give no
  // `prone`.
  const knowsPosture = trials !== undefined || rules.ruleset.blast.move === undefined;
  const { neglected, detonated, onTarget } = tally;
  return {
    ...(neglected !== undefined && { neglected: Number(neglected.toPrecision(2)) }),
    onTarget: detonated > 0 ? tidied(onTarget / detonated) : 0,
    // Several grenades may fall on one spot, and then its figure is no probability.
    detonations: detonations.map((spot) =>
      trials === undefined || spot.p > 1 ? spot : { ...spot, interval: intervalOf(spot.p, trials) },
    ),
    figures: Object.fromEntries(
      tally.cast.map(({ id, team }, i) => [
        id,
        figureOdds(tally.figures[i] as Ledger, team, trials, knowsPosture),
      ]),
    ),
    teams: Object.fromEntries(teams),
    walls: world.board.walls.flatMap(({ id, kind }, wall) => {
      const weight = tally.broken.get(wall);
      return weight ? { wall, ...(id !== undefined && { id }), kind, broken: share(weight) } : [];
    }),
    warnings: [...tally.warnings],
    skipped: [...tally.skipped.values()]
      .map(({ weight, ...skip }) => ({ ...skip, p: share(weight) }))
      .sort((a, b) => a.action - b.action),
  };
}

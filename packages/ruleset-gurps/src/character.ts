import { type Assume, canReact, hasCondition, type Subject } from "@lobber/core";
import type { Dr, Options, Stats } from "./schemas.js";
import { DISTANCE_MULTIPLIERS, DR_BY_ARMOR, IMPACT_PER_DIE, THROWING_BY_SKILL } from "./tables.js";

interface Profiles {
  readonly options: Options;
  readonly assume: Assume;
}

export const hitPoints = (stats: Stats): number => stats.hp ?? stats.st;
const basicMove = (stats: Stats): number => Math.floor((stats.dx + stats.ht) / 4);
export const moveOf = (stats: Stats): number => stats.move ?? basicMove(stats);
export const dodgeOf = (stats: Stats): number => stats.dodge ?? basicMove(stats) + 3;

/** Undefined for an untrained thrower. */
export function throwingOf(
  { stats, skill }: Subject<Stats>,
  { options, assume }: Profiles,
): number | undefined {
  const given = stats.throwing ?? options.bySkill[skill];
  return given !== undefined || skill === "untrained"
    ? given
    : assume("skill", THROWING_BY_SKILL[skill]);
}

export function armorOf({ stats, armor }: Subject<Stats>, { options, assume }: Profiles): Dr {
  return (
    stats.dr ??
    options.byArmor[armor] ??
    (armor === "none" ? 0 : assume("armor", DR_BY_ARMOR[armor]))
  );
}

/** Whether it can dodge, dive or do anything else about a grenade. */
export function isAlert(figure: Subject<Stats>): boolean {
  return canReact(figure) && !figure.state.counters.committed && !hasCondition(figure, "stunned");
}

export function basicLift(st: number): number {
  const pounds = (st * st) / 5;
  return pounds >= 10 ? Math.round(pounds) : pounds;
}

function byWeight(
  table: readonly (readonly [number, number])[],
  st: number,
  weight: number,
): number | undefined {
  return table.find(([upTo]) => weight / basicLift(st) <= upTo + 1e-9)?.[1];
}

/** In yards. Undefined if the weight is too much to throw at all. */
export function longestThrow(
  { st, dx }: Stats,
  throwing: number | undefined,
  weight: number,
): number | undefined {
  const multiplier = byWeight(DISTANCE_MULTIPLIERS, st, weight);
  const bonus = Math.min(2, Math.max(0, (throwing ?? dx) - dx));
  return multiplier && Math.round((st + bonus) * multiplier * 100) / 100;
}

/** The crushing damage of the grenade as a thrown object: thrust, adjusted for its weight. */
export function impactDice(st: number, weight: number, { options, assume }: Profiles): string {
  const row = Math.ceil(Math.min(st, 40) / 2);
  const [tableDice, add] =
    row < 10 ? [1, row - 7] : [2 + Math.floor((row - 10) / 4), ((row - 10) % 4) - 1];
  const dice =
    tableDice + (st > 40 ? Math.floor((st - 40) / (options.stPerDie ?? assume("thrust", 10))) : 0);
  return `${dice}d6+${add + Math.trunc(dice * (byWeight(IMPACT_PER_DIE, st, weight) ?? 0))}`;
}

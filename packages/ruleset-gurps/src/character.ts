import { type Assume, canReact, hasCondition, type Modifier, type Subject } from "@lobber/core";
import type { Options } from "./options.js";
import type { Stats } from "./schemas.js";
import type { Dr } from "./tables.js";
import {
  DISTANCE_MULTIPLIERS,
  DR_BY_ARMOR,
  IMPACT_PER_DIE,
  lookUp,
  THROWING_BY_SKILL,
} from "./tables.js";

export interface Profiles {
  readonly options: Options;
  readonly assume: Assume;
}

export const hitPoints = (stats: Stats): number => stats.hp ?? stats.st;
const basicMove = (stats: Stats): number => Math.floor((stats.dx + stats.ht) / 4);

/** B419: under a third of its HP, a figure has half its Move and Dodge. */
function slowed(full: number, { stats, state }: Subject<Stats>): number {
  const hp = hitPoints(stats);
  return hp - state.damage < hp / 3 ? Math.ceil(full / 2) : full;
}

export function moveOf(figure: Subject<Stats>): number {
  return slowed(figure.stats.move ?? basicMove(figure.stats), figure);
}

const fullDodge = (stats: Stats): number => stats.dodge ?? basicMove(stats) + 3;

/** Dodge, as wounds and posture leave it. */
export function dodgeOf(figure: Subject<Stats>, options: Options): number {
  return slowed(fullDodge(figure.stats), figure) + options.dodgeByPosture[figure.posture];
}

/** What makes up `dodgeOf`, for the log. */
export function dodgeParts(
  figure: Subject<Stats>,
  options: Options,
  ...more: Modifier[]
): Modifier[] {
  const full = fullDodge(figure.stats);
  return [
    { label: "Dodge", value: full },
    { label: "under a third of its HP", value: slowed(full, figure) - full },
    ...more,
    { label: figure.posture, value: options.dodgeByPosture[figure.posture] },
  ];
}

/** Undefined for a figure that is untrained in it. */
export function skillOf(
  name: "throwing" | "guns",
  { stats, skill }: Subject<Stats>,
  { options, assume }: Profiles,
): number | undefined {
  const given = stats[name] ?? options.bySkill[skill];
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

/** B421: nobody runs on a crippled leg or foot. A crippling with no limb named is taken to be neither. */
export function canRun(figure: Subject<Stats>): boolean {
  const limbs = figure.state.conditions.find(({ name }) => name === "crippled")?.details;
  return isAlert(figure) && !limbs?.some((limb) => /\b(legs?|foot|feet)\b/i.test(limb));
}

function basicLift(st: number): number {
  const pounds = (st * st) / 5;
  return pounds >= 10 ? Math.round(pounds) : pounds;
}

/** In pounds. */
export function heaviestThrow({ st, throwingSt = st }: Stats, options: Options): number {
  return (
    ((options.throwDistances ?? DISTANCE_MULTIPLIERS).at(-1)?.upTo ?? 0) * basicLift(throwingSt)
  );
}

/** In yards. Undefined if the weight is too much to throw at all. */
export function longestThrow(
  thrower: Subject<Stats>,
  weight: number,
  profiles: Profiles,
): number | undefined {
  const { st, throwingSt = st, dx } = thrower.stats;
  const table = profiles.options.throwDistances ?? DISTANCE_MULTIPLIERS;
  const multiplier = lookUp(table, weight / basicLift(throwingSt));
  const bonus = Math.min(2, Math.max(0, (skillOf("throwing", thrower, profiles) ?? dx) - dx));
  return multiplier && Math.round((throwingSt + bonus) * multiplier * 100) / 100;
}

/** The crushing damage of the grenade as a thrown object: thrust, adjusted for its weight. */
export function impactDice(st: number, weight: number, { options, assume }: Profiles): string {
  const row = Math.ceil(Math.min(st, 40) / 2);
  const [tableDice, add] =
    row < 10 ? [1, row - 7] : [2 + Math.floor((row - 10) / 4), ((row - 10) % 4) - 1];
  const dice =
    tableDice + (st > 40 ? Math.floor((st - 40) / (options.stPerDie ?? assume("thrust", 10))) : 0);
  const table = options.impactPerDie ?? IMPACT_PER_DIE;
  // With a great throwingSt, the weight may lie beyond the table.
  const perDie = lookUp(table, weight / basicLift(st)) ?? table.at(-1)?.value ?? 0;
  return `${dice}d6+${add + Math.trunc(dice * perDie)}`;
}

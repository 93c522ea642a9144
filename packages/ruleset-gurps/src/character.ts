import { type Assume, canReact, hasCondition, type Modifier, type Subject } from "@lobber/core";
import { byArmor, bySkill, stPerDie } from "./assumptions.js";
import type { Options } from "./options.js";
import type { Stats } from "./schemas.js";
import { DISTANCE_MULTIPLIERS, type Dr, IMPACT_PER_DIE, lookUp } from "./tables.js";
import type { Toughness } from "./wounds.js";

export interface Profiles {
  readonly options: Options;
  readonly assume: Assume;
}

export const hitPoints = (stats: Stats): number => stats.hp ?? stats.st;

export function toughnessOf(stats: Stats, { injury }: Options): Toughness {
  const hp = hitPoints(stats);
  return { hp, major: hp / injury.majorWoundAt, fatal: hp * (1 + injury.certainDeath) };
}

const basicMove = (stats: Stats): number => Math.floor((stats.dx + stats.ht) / 4);

/** B419: under a third of its HP, a figure has half its Move and Dodge. */
function slowed(full: number, { stats, state }: Subject<Stats>, options: Options): number {
  const hp = hitPoints(stats);
  return hp - state.damage < hp / options.injury.slowedAt ? Math.ceil(full / 2) : full;
}

export function moveOf(figure: Subject<Stats>, options: Options): number {
  return slowed(figure.stats.move ?? basicMove(figure.stats), figure, options);
}

const fullDodge = (stats: Stats): number => stats.dodge ?? basicMove(stats) + 3;

/** Dodge, as wounds and posture leave it. */
export function dodgeOf(figure: Subject<Stats>, options: Options): number {
  return slowed(fullDodge(figure.stats), figure, options) + options.dodgeByPosture[figure.posture];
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
    { label: "for its wounds", value: slowed(full, figure, options) - full },
    ...more,
    { label: figure.posture, value: options.dodgeByPosture[figure.posture] },
  ];
}

/** Undefined for a figure that is untrained in it. */
export function skillOf(
  name: "throwing" | "guns",
  figure: Subject<Stats>,
  profiles: Profiles,
): number | undefined {
  const { stats, skill } = figure;
  // To have no skill is the game's own rule, and no assumption.
  return (
    stats[name] ??
    (skill === "untrained" ? profiles.options.bySkill[skill] : bySkill.of(figure, profiles))
  );
}

export function armorOf(figure: Subject<Stats>, profiles: Profiles): Dr {
  return figure.stats.dr ?? byArmor.of(figure, profiles);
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
export function impactDice(st: number, weight: number, profiles: Profiles): string {
  const row = Math.ceil(Math.min(st, 40) / 2);
  const [tableDice, add] =
    row < 10 ? [1, row - 7] : [2 + Math.floor((row - 10) / 4), ((row - 10) % 4) - 1];
  const dice = tableDice + (st > 40 ? Math.floor((st - 40) / stPerDie.of(profiles)) : 0);
  const table = profiles.options.impactPerDie ?? IMPACT_PER_DIE;
  // With a great throwingSt, the weight may lie beyond the table.
  const perDie = lookUp(table, weight / basicLift(st)) ?? table.at(-1)?.value ?? 0;
  return `${dice}d6+${add + Math.trunc(dice * perDie)}`;
}

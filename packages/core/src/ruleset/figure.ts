import type { Point } from "../geometry/point.js";

/** The scale on which every ruleset places a figure, from best to worst. */
export const OUTCOMES = ["unharmed", "hindered", "wounded", "down", "dead"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const SKILLS = ["untrained", "average", "trained", "expert"] as const;
export type Skill = (typeof SKILLS)[number];

export const ARMORS = ["none", "light", "heavy"] as const;
export type Armor = (typeof ARMORS)[number];

export const POSTURES = ["standing", "kneeling", "prone"] as const;
export type Posture = (typeof POSTURES)[number];

export const DELIVERIES = ["hand", "launcher"] as const;
export type Delivery = (typeof DELIVERIES)[number];

export interface Condition {
  readonly name: string;
  /** The round at whose end it lapses. Without one, it lasts. */
  readonly until?: number | undefined;
  /** What it applies to, such as the limbs that are crippled. */
  readonly details?: readonly string[] | undefined;
}

/** What has happened to a figure so far. */
export interface FigureState {
  readonly outcome: Outcome;
  readonly damage: number;
  readonly conditions: readonly Condition[];
  /** The ruleset's own counters. One that is absent has not been touched since it was last reset. */
  readonly counters: Readonly<Record<string, number | undefined>>;
}

/** A figure apart from who and where it is, so that figures alike share their odds. */
export interface Subject<Stats = unknown> {
  readonly skill: Skill;
  readonly armor: Armor;
  readonly posture: Posture;
  readonly reacts: boolean;
  /** It is above the ground. No rule then moves it or makes it prone. */
  readonly flying?: true | undefined;
  readonly stats: Stats;
  readonly state: FigureState;
}

export interface Figure<Stats = unknown> extends Subject<Stats> {
  readonly id: string;
  readonly team: string;
  /** Its centre. */
  readonly at: Point;
  /** Of its feet, in cells. Absent in a scene with no height. */
  readonly elevation?: number | undefined;
  /** Its width in cells. Absent for 1. */
  readonly size?: number | undefined;
}

/** Whether an outcome is `down` or `dead`. */
export function isOut(outcome: Outcome): boolean {
  return outcome === "down" || outcome === "dead";
}

/** Whether a figure may react at all: it is alert, and still in the fight. */
export function canReact(figure: Subject): boolean {
  return figure.reacts && !isOut(figure.state.outcome);
}

export function hasCondition(figure: Subject, name: string): boolean {
  return figure.state.conditions.some((condition) => condition.name === name);
}

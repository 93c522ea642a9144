import {
  type AffectContext,
  type Area,
  caughtIn,
  type DetonationContext,
  type Effect,
  type ExposeContext,
  type Figure,
  type Reaction,
  type ReactionContext,
  type Subject,
  within,
  type Zone,
  zoneOf,
} from "@lobber/core";
import { compileCertain, compileFormula } from "../formula/compile.js";
import type { Run } from "../formula/types.js";
import { whole } from "../formula/value.js";
import { mistake, type Written } from "../mistake.js";
import type { Steps } from "../schema.js";
import {
  type Numbers,
  type Rolled,
  rolling,
  type Situation,
  situationIn,
  unmarked,
} from "../situation.js";
import type { Carry, Exposure, FileTypes } from "../types.js";
import { compileCloud, type FileCloud } from "./cloud.js";
import { stayInCloud } from "./conditions.js";
import { inGrade, type Munition, type Ring, radiusOf, ringsOf } from "./grenade.js";
import { Seen } from "./handover.js";
import { effectOf } from "./outcome.js";
import { type Asked, type Position, positionScope } from "./position.js";
import { SharedRolls } from "./shared.js";
import { compileSteps } from "./steps.js";
import type { ThrowRules } from "./throw.js";
import type { Action, Setting } from "./verbs.js";

type Detonation = DetonationContext<FileTypes>;

/** What one grenade does where it goes off. */
export class FileBlast {
  readonly cloud: FileCloud | undefined;
  readonly asked: Asked = { target: false, closest: false };
  /** Undefined if it has only a cloud. */
  readonly radius: Run | undefined;
  private readonly rings: Ring[] | undefined;
  private readonly base: Run | undefined;
  private readonly fromCorner: boolean;
  private readonly shared: SharedRolls;
  /** A cloud goes on using its rolls, so the grenade must carry them. */
  private cloudShares = false;
  private readonly isDud: Run | undefined;
  private readonly ofBlast = new Seen<Position>();
  private readonly ofCloud = new Seen<Position>();
  private readonly steps: Action;
  private readonly cloudSteps: Action | undefined;

  constructor(
    private readonly key: string,
    private readonly munition: Munition,
    private readonly thrown: ThrowRules,
  ) {
    const { book, card, scope } = munition;
    this.cloud = compileCloud(munition);
    this.radius = radiusOf(munition);
    const damage = card.values.get("damage");
    this.rings = damage && ringsOf(damage, munition);
    this.asked.target = thrown.aimAt !== "point" && thrown.aimAt !== "corner";
    if (!this.radius && !this.cloud && !this.isOnlyForTarget) {
      const keys = [...card.values.keys()].join(", ") || "neither";
      mistake(card.at, `needs a radius or a cloud, unless it is aimed at a figure. It has ${keys}`);
    }
    const base = book.units.keys("base");
    this.base = base && compileCertain(base, scope);
    this.fromCorner =
      (book.units.keys("from")?.value ?? thrown.aimAt) === "corner" ||
      thrown.aimAt === "figure or corner";
    const everyone = book.scope("in a roll that serves everyone", munition.names, thrown.forBlast);
    this.shared = new SharedRolls(everyone, card.keys("effect")?.value);
    this.isDud = thrown.dud && whole(compileFormula(thrown.dud, everyone));

    const compile = (
      steps: Parameters<typeof compileSteps>[0],
      where: string,
      seen: Seen<Position>,
    ): Action =>
      compileSteps(
        steps,
        positionScope(where, munition, thrown, seen, this.asked, book.harm, book.self),
        {
          ...this.settingFor(steps, seen),
          pushes: () => book.needs.add("push"),
        },
      );
    const reaches = this.radius !== undefined || this.isOnlyForTarget;
    const written = card.keys("blast") ?? book.keys("blast");
    if (reaches && written === undefined)
      mistake(
        card.at,
        "has no steps to follow. Add them under blast, such as: blast: [{ damage: grenade.damage }]",
      );
    this.steps = compile(reaches ? written : undefined, "in the blast", this.ofBlast);
    this.cloudSteps = this.cloud?.effect && compile(this.cloud.effect, "in a cloud", this.ofCloud);
  }

  /** A flask with no radius reaches the figure that it is thrown at. */
  private get isOnlyForTarget(): boolean {
    return !this.radius && !this.cloud && this.thrown.aimsAtFigures;
  }

  get intercepts(): boolean {
    return this.cloudShares || this.asked.closest || this.isDud !== undefined;
  }

  /** What the steps of figures and of walls may both do. */
  settingFor(steps: Written<Steps> | undefined, seen: Seen<Position>): Setting {
    const { book, card } = this.munition;
    const kept = (key: string): Run => {
      this.cloudShares = true;
      return seen.value(key, ({ carry }) => carry.facts[key] ?? 0).rest;
    };
    const shared: Setting["shared"] = (formula, label) =>
      this.shared.add(formula, label, steps?.value, seen === this.ofCloud ? kept : undefined);
    const effect = () => {
      book.read.add("effect");
      return card.keys("effect");
    };
    return { ...book.setting, shared, effect };
  }

  carryOf(context: Detonation): Carry {
    return context.carry?.facts ? context.carry : this.thrown.placed(situationIn(context));
  }

  areaOf({ at, board, options }: Detonation, radius: number, carry: Carry, now: Situation): Area {
    const ruler = this.munition.book.units.ruler("blast", board, options);
    const onFigure = this.thrown.aimAt === "point" ? undefined : carry.on;
    const from = onFigure ?? { at, size: this.fromCorner ? 0 : 1 };
    return {
      ruler,
      radius,
      from,
      base: this.base?.(now),
      centreLine: this.thrown.aimsAtFigures && this.thrown.aimAt !== "figure or corner",
    };
  }

  /** What the rolls that serve everyone need to know of the throw, if there are any. */
  sharing(context: Detonation): Numbers | undefined {
    return this.shared.isEmpty ? undefined : this.carryOf(context).facts;
  }

  rollShared(facts: Numbers, context: AffectContext<FileTypes>): Record<string, Rolled> {
    return this.shared.roll({ ...situationIn(context), facts });
  }

  /** Finds whether it is a dud, and who is closest. */
  intercept(context: ReactionContext<FileTypes>): Reaction<FileTypes> | undefined {
    if (!this.intercepts) return undefined;
    const carry = this.carryOf(context);
    const now = situationIn(context);
    now.facts = carry.facts;
    if (this.isDud?.(rolling(now, "Dud", true))) return { dud: true };
    const facts = { ...carry.facts };
    for (const [key, { total }] of Object.entries(
      this.cloudShares ? this.shared.roll(now, true) : {},
    ))
      facts[key] = total;
    if (!this.asked.closest) return { carry: { ...carry, facts } };

    const area = this.areaOf(context, this.radius?.(now) ?? 0, carry, now);
    const quietly = { ...context, log: undefined };
    let closest: { id: string; distance: number } | undefined;
    for (const figure of context.figures) {
      const distance = caughtIn(area, figure, quietly)?.distance;
      if (distance !== undefined && !within(closest?.distance ?? Infinity, distance))
        closest = { id: figure.id, distance };
    }
    return { carry: { ...carry, facts, ...(closest && { closest: closest.id }) } };
  }

  reach(context: Detonation): Zone[] {
    const { card, grade } = this.munition;
    const now = situationIn({ ...context, assume: unmarked });
    const zone = (radius: number, label: string): Zone =>
      zoneOf(this.areaOf(context, Math.max(0, radius), this.carryOf(context), now), label);
    const damage = card.values.get("damage");
    if (this.rings)
      return this.rings.map(({ radius, value }) => zone(radius(now), `${value.value} damage`));
    // What is thrown at a figure deals its damage to that figure, and less to the rest.
    const dice = !this.thrown.aimsAtFigures && damage && inGrade(damage, grade).value;
    const label = dice && /^[\dd+!-]+$/.test(dice) && dice !== "0" ? `${dice} damage` : "blast";
    return this.radius ? [zone(this.radius(now), label)] : [];
  }

  expose(figure: Figure, context: ExposeContext<FileTypes>): Exposure | undefined {
    const { at, elevation, board, lingering } = context;
    if (lingering && !this.cloudSteps) return undefined;
    const carry = this.carryOf(context);
    const now = situationIn(context);
    const see = (seen: Seen<Position>, radius: number, isQuiet = false): number[] | null => {
      const told = isQuiet ? { at, elevation, board, log: undefined } : context;
      const caught = caughtIn(this.areaOf(context, radius, carry, now), figure, told);
      return caught
        ? seen.at({ context, carry, from: context.at, caught, id: figure.id, now })
        : null;
    };
    let blast: number[] | null = null;
    if (!lingering && this.radius) blast = see(this.ofBlast, this.radius(now));
    else if (!lingering && this.isOnlyForTarget && figure.id === carry.on?.id)
      blast = this.ofBlast.at({
        context,
        carry,
        from: context.from,
        caught: { distance: 0, points: [figure.at] },
        id: figure.id,
        now,
      });
    if (!this.cloud || !this.cloudSteps) return blast ? [this.key, blast, null] : undefined;

    // The cloud acts as it lands, and so not again as that round ends.
    const age = lingering ? context.age : 0;
    const isSpent = lingering && age === 0;
    if (isSpent && this.munition.book.cloudConditions.length === 0) return undefined;
    const cloud = see(this.ofCloud, this.cloud.radiusAt(age, now), isSpent);
    if (isSpent) return cloud ? [this.key, null, null] : undefined;
    return blast || cloud ? [this.key, blast, cloud] : undefined;
  }

  affect(
    figure: Subject,
    [, blast, cloud]: Exposure,
    context: AffectContext<FileTypes>,
  ): Effect<FileTypes> | undefined {
    const { book } = this.munition;
    const now = situationIn(context, figure);
    now.type = this.munition.card.type;
    now.shared = context.shared;
    if (blast) {
      now.seen = blast;
      book.strike(now, this.steps);
    }
    if ((cloud || !blast) && book.cloudConditions.length > 0)
      stayInCloud(now, book.cloudConditions);
    if (cloud && this.cloudSteps && now.harm.outcome !== "dead") {
      now.seen = cloud;
      now.taken = {};
      book.strike(now, this.cloudSteps);
    }
    return effectOf(now);
  }
}

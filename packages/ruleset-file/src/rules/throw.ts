import {
  type AimContext,
  type Aimed,
  aimAtCorner,
  aimAtSquare,
  type Check,
  crossesLowWall,
  type Degree,
  degreeOf,
  type Figure,
  figureOn,
  formatCount,
  lob,
  measure,
  parseDice,
  passes,
  check as plainCheck,
  type Refusal,
  refuse,
  samePoint,
  type ThrowContext,
  type Thrown,
} from "@lobber/core";
import { totalRange } from "@lobber/core/dice";
import { compileCertain, compileFormula } from "../formula/compile.js";
import { floored } from "../formula/dice.js";
import { withNames } from "../formula/scope.js";
import type { Names, Scope } from "../formula/types.js";
import { whole } from "../formula/value.js";
import { keysOf, mistake, type Written } from "../mistake.js";
import type { Delivered } from "../schema.js";
import { type Numbers, rolling, type Situation, situationIn } from "../situation.js";
import type { Carry, FileTypes } from "../types.js";
import { compileCheck, type FileCheck, goalOf } from "./check.js";
import type { Munition } from "./grenade.js";
import { Carried } from "./handover.js";
import { owned } from "./names.js";
import { effectOf } from "./outcome.js";
import { compileRange } from "./range.js";
import { compileResults } from "./steps.js";

export type AimAt = NonNullable<Delivered["aim"]>;

export interface ThrowRules {
  readonly aimAt: AimAt;
  /** It is thrown at a figure, always or where there is one. */
  readonly aimsAtFigures: boolean;
  /** Where a roll to hit is written, if there is one. */
  readonly roll: Written<string> | undefined;
  /** What the scatter, and what the blast, may use of the throw. */
  readonly forScatter: Names;
  readonly forBlast: Names;
  readonly blastFacts: Carried;
  /** What a saved grenade keeps of how the throw went, though no formula may ask for it yet. */
  readonly remembered: readonly string[];
  readonly dud: Written<string> | undefined;
  aim(context: AimContext<FileTypes>): Aimed<FileTypes> | Refusal;
  throw(context: ThrowContext<FileTypes>): Thrown<FileTypes> | Refusal;
  /** What a grenade that nobody threw carries. */
  placed(now: Situation, figure?: Figure): Carry;
}

const WORDS = {
  fumble: "a fumble",
  failure: "misses",
  success: "hits",
  critical: "a critical hit",
};

function facts(...names: string[]): Names {
  return Object.fromEntries(
    names.map((name) => [name, () => ({ rest: (now: Situation) => now.facts[name] ?? 0 })]),
  );
}

const AIMED = facts("distance", "atFigure", "placed");
const ROLLED = facts("hit", "critical", "fumble");

export function compileThrow(munition: Munition): ThrowRules {
  const { book, card, launched } = munition;
  const byHand = [book.keys("throw"), ...card.layers.map((layer) => keysOf(layer)("throw"))];
  const byLauncher = byHand.map((layer) => keysOf(layer)("launcher"));
  const layers: (Written<Delivered> | undefined)[] = launched ? [...byHand, ...byLauncher] : byHand;
  const isLaunchable = byLauncher.some(Boolean);
  const keys = keysOf(...layers);
  const aimAt = keys("aim")?.value ?? "point";
  const aimsAtFigures = aimAt.startsWith("figure");
  if (isLaunchable) book.needs.add("launcher");
  if (aimAt !== "point" || card.grades < book.cards.grades) book.needs.add("aim");

  let isCovered = false;
  const cover: Names = {
    behindLowWall() {
      isCovered = true;
      return { rest: (now) => now.facts.behindLowWall ?? 0 };
    },
  };
  const height = book.unlessTaken(facts("unseen", "rise"));
  const people = { ...owned("thrower", book.self), ...owned("target", book.target) };
  const aimed = book.scope(
    "in the range",
    munition.names,
    munition.declared,
    book.self,
    people,
    book.harm,
    cover,
    AIMED,
    height,
  );
  const ofRange: Names = {
    ...facts("band"),
    range() {
      book.asked.range = true;
      return { rest: (now) => now.facts.range ?? 0 };
    },
  };
  const ranged = { ...withNames(aimed, ofRange), where: "in the throw" };
  const rangeOf = compileRange(layers, aimed);
  const { setting } = book;
  const roll = keys("roll");
  const check =
    roll &&
    compileCheck(
      roll,
      goalOf([book.keys("checks"), ...layers]),
      { label: "Throw", words: WORDS },
      ranged,
      setting.slots(2),
    );
  const needless = roll
    ? undefined
    : (keys("needs") ?? keys("atMost") ?? keys("under") ?? keys("automatic"));
  if (needless) mistake(needless, "needs a roll to go with it, such as roll: d20 + attack");
  const margins = check?.names ?? facts("margin", "natural");
  const rolled: Scope = withNames(ranged, ROLLED, margins);
  const [automatic, fusing] = [keys("automatic"), keys("fuse")];
  const isAutomatic = automatic && compileCertain(automatic, ranged);
  const fuse = fusing && whole(compileFormula(fusing, rolled));
  const results = compileResults(keys, rolled, setting);
  const confirming = keys("confirm");
  const confirms = confirming && compileCertain(confirming, ranged);

  const { distance: _, ...undistanced } = AIMED;
  const ofThrow = owned("throw", { ...margins, ...facts("distance") });
  const handed = {
    ...people,
    ...munition.declared,
    ...undistanced,
    ...height,
    ...ofRange,
    ...ROLLED,
    ...margins,
    ...ofThrow,
  };
  const [scatterFacts, blastFacts] = [new Carried(), new Carried()];
  // A grenade that lies live or leaves a cloud may be saved, and the file changed before it is loaded.
  const lasting =
    fuse || card.keys("cloud") ? Object.keys({ ...undistanced, ...ofRange, ...ROLLED }) : [];
  const thrownFacts = fuse ? Object.keys({ ...margins, ...ofThrow }) : [];
  const remembered = [...lasting, ...thrownFacts];
  for (const name of thrownFacts) scatterFacts.names(handed, rolled)[name]?.(rolled);
  const carryOf = (now: Situation, on: Figure | undefined): Carry => ({
    facts: blastFacts.from(
      now,
      scatterFacts.from(now, blastFacts.among(now.facts, ["hit", ...lasting])),
    ),
    ...(on && { on: { id: on.id, at: on.at, size: on.size ?? 1 } }),
  });
  const targetOf = ({ target, aim, figures, board }: AimContext<FileTypes>): Figure | undefined => {
    if (target || !aimsAtFigures) return target;
    // A corner lies in some figure's square too, so only a figure's own spot means that figure.
    if (aimAt === "figure or corner") return figures.find(({ at }) => samePoint(at, aim));
    return figureOn(aim, figures, board.grid);
  };
  const placed = (now: Situation, figure?: Figure): Carry => {
    now.facts = { placed: 1, hit: 1, atFigure: figure ? 1 : 0 };
    now.target = figure;
    now.type = card.type;
    return carryOf(now, figure);
  };

  return {
    aimAt,
    aimsAtFigures,
    roll,
    forScatter: scatterFacts.names({ ...book.self, ...handed, ...AIMED }, rolled),
    forBlast: blastFacts.names(handed, rolled),
    blastFacts,
    remembered,
    dud: keys("dud"),
    placed,
    aim(context) {
      const { grade = 1 } = context.declared as { grade?: number };
      if (grade > card.grades)
        return refuse(
          "no-such-grenade",
          `${card.id} has ${formatCount(card.grades, "grade")}, and so no grade ${grade}`,
        );
      if (aimAt === "point") return { at: context.aim };
      if (aimAt === "corner") return { at: aimAtCorner(context) };
      const { thrower, grenade, aim } = context;
      if (aimAt === "square") return { at: thrower ? aimAtSquare(context) : aim };
      const figure = targetOf(context);
      if (aimAt === "figure" && !thrower)
        return refuse(
          "needs-target",
          `${grenade} cannot be placed: it has to be thrown at a figure`,
        );
      if (aimAt === "figure" && !figure)
        return refuse(
          "needs-target",
          `${grenade} has to be thrown at a figure, and there is none at the aim point`,
        );
      const at = figure?.at ?? (aimAt === "figure or corner" ? aimAtCorner : aimAtSquare)(context);
      const spot = { at, elevation: figure?.elevation };
      return thrower ? spot : { ...spot, carry: placed(situationIn(context), figure) };
    },
    throw(context) {
      const { thrower, from, aim, elevation, board, options, grenade, log } = context;
      if (launched && !isLaunchable)
        return refuse("no-such-delivery", `${grenade} cannot be fired from a launcher`);
      const target = aimAt === "corner" ? undefined : targetOf(context);
      const ruler = book.units.ruler("throw", board, options);
      const ifUnseen = aimsAtFigures && target ? "refused" : book.readsUnseen ? 0 : "warned";
      const lobbed = lob({ ...context, target }, ifUnseen);
      if ("refused" in lobbed) return lobbed;
      const spot = { at: aim, elevation, size: aimAt.endsWith("corner") ? 0 : 1 };
      const distance = measure(ruler, thrower, aimAt === "square" ? spot : (target ?? spot));
      const known: Numbers = {
        distance,
        atFigure: target ? 1 : 0,
        unseen: +lobbed.unseen,
        rise: lobbed.rise * ruler.perCell,
      };
      if (isCovered) known.behindLowWall = +crossesLowWall(board.toward(target ?? {}), from, aim);
      const now = situationIn(context, thrower);
      now.target = target;
      now.type = card.type;
      now.facts = known;
      const range = rangeOf(distance, ruler, now);
      const mismatch = book.units.mismatch(board);
      if ("refused" in range)
        return mismatch
          ? refuse(range.refused.code, `${range.refused.message}. ${mismatch}`)
          : range;
      if (mismatch) log?.note(`${mismatch}.`);
      known.range = range.modifier;
      known.band = range.band;

      const rules = check && !isAutomatic?.(now) ? check.rules(now) : undefined;
      if (check && !rules) log?.note("It hits without a roll.");
      const degree =
        check && rules ? attack(check, rules, Boolean(confirms?.(now)), now) : "success";
      known.hit = +passes(degree);
      known.critical = +(degree === "critical");
      known.fumble = +(degree === "fumble");
      book.strike(now, results[degree]);
      return {
        carry: carryOf(now, target),
        fuse: fuse && floored(fuse(rolling(now, "Fuse"))),
        effect: effectOf(now),
        warning:
          rules && check?.isPlain() && !canPass(rules)
            ? `It cannot hit: ${whyNot(rules)}.`
            : lobbed.warning,
      };
    },
  };
}

function attack(check: FileCheck, rules: Check, confirms: boolean, now: Situation): Degree {
  const degree = check.roll(now, rules);
  if (degree !== "critical" || !confirms) return degree;
  const words = {
    ...WORDS,
    success: "confirmed",
    critical: "confirmed",
    failure: "an ordinary hit",
    fumble: "an ordinary hit",
  };
  return passes(plainCheck({ ...rules, label: "Confirmation", words }, now))
    ? "critical"
    : "success";
}

function whyNot({ dice }: Check): string {
  return dice === "0" ? "it has no dice to roll" : `no roll of ${dice} is enough`;
}

function canPass(rules: Check): boolean {
  const [lowest, highest] = totalRange(parseDice(rules.dice));
  const isPassing = (natural: number): boolean => passes(degreeOf(rules, natural));
  if (rules.orDice !== undefined || isPassing(rules.under ? lowest : highest)) return true;
  const naturals = Object.keys(rules.naturals ?? {}).map(Number);
  const candidates = naturals.flatMap((natural) => [natural - 1, natural, natural + 1]);
  return candidates.some(
    (natural) => natural >= lowest && natural <= highest && isPassing(natural),
  );
}

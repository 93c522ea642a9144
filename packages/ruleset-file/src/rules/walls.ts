import { type BlastRule, distance, type Subject, within } from "@lobber/core";
import type { Names } from "../formula/types.js";
import { keysOf, type Written } from "../mistake.js";
import { situationIn } from "../situation.js";
import type { FileTypes } from "../types.js";
import type { FileBlast } from "./blast.js";
import type { Munition } from "./grenade.js";
import { Seen } from "./handover.js";
import { harmNames, statNames } from "./names.js";
import { compileVerdict } from "./outcome.js";
import { type Position, positionScope } from "./position.js";
import { compileSteps } from "./steps.js";
import type { ThrowRules } from "./throw.js";

type Breach = NonNullable<BlastRule<FileTypes>["breach"]>;

export interface WallRules {
  expose(...given: Parameters<Breach["expose"]>): number[] | undefined;
  affect(
    wall: Parameters<Breach["affect"]>[0],
    seen: readonly number[],
    context: Parameters<Breach["affect"]>[2],
  ): ReturnType<Breach["affect"]>;
}

const KINDS = ["wall", "door", "window", "low"];

/** Steps see a wall as a figure that has nothing but stats and damage. */
const BARE: Subject = {
  skill: "average",
  armor: "none",
  posture: "standing",
  reacts: false,
  stats: undefined,
  state: { outcome: "unharmed", damage: 0, conditions: [], counters: {} },
};

export function compileWalls(
  munition: Munition,
  thrown: ThrowRules,
  blast: FileBlast,
): WallRules | undefined {
  const { book } = munition;
  const written = book.keys("walls");
  if (written) book.needs.add("walls");
  const { radius } = blast;
  if (written === undefined || radius === undefined) return undefined;
  const keys = keysOf(written);
  const { type } = munition.card;
  const seen = new Seen<Position>();
  const own: Names = {
    ...harmNames([]),
    ...statNames(book.inputs.wallStats, (now) => now.self),
    kind: () => ({ rest: ({ facts }) => facts.kind ?? 0, choices: KINDS }),
  };
  const scope = positionScope("for a wall", munition, thrown, seen, blast.asked, own);
  const steps = compileSteps(keys("blast"), scope, {
    ...blast.settingFor(keys("blast"), seen),
    isWall: true,
    effect: undefined,
  });
  const isBroken = compileVerdict(keys("broken") as Written<string>, "broken", scope);
  return {
    expose({ nearest, elevation }, context) {
      const now = situationIn(context);
      const ruler = book.units.ruler("blast", context.board, context.options);
      const length =
        Math.hypot(distance(context.at, nearest), elevation - context.elevation) * ruler.perCell;
      if (!within(length, radius(now))) return undefined;
      return seen.at({
        context,
        carry: blast.carryOf(context),
        from: context.at,
        caught: { distance: length, points: [nearest] },
        id: undefined,
        now,
      });
    },
    affect({ kind, stats, damage: earlier }, exposure, context) {
      const now = situationIn(context, {
        ...BARE,
        stats,
        state: { ...BARE.state, damage: earlier },
      });
      now.seen = exposure;
      now.type = type;
      now.shared = context.shared;
      now.facts = { kind: KINDS.indexOf(kind) };
      steps(now);
      const { damage } = now.harm;
      return damage > 0 ? { damage, broken: isBroken(now) } : undefined;
    },
  };
}

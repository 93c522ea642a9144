import { type Caught, crossesLowWall, type DetonationContext, type Point } from "@lobber/core";
import type { Names, Scope, Value } from "../formula/types.js";
import type { Situation } from "../situation.js";
import type { Carry, FileTypes } from "../types.js";
import type { Munition } from "./grenade.js";
import type { Seen } from "./handover.js";
import type { ThrowRules } from "./throw.js";

/** Where a figure or a wall stands to a blast. */
export interface Position {
  readonly context: DetonationContext<FileTypes> & { readonly age?: number };
  readonly carry: Carry;
  /** Where its blast lines start. */
  readonly from: Point;
  readonly caught: Caught;
  /** Undefined for a wall. */
  readonly id: string | undefined;
  /** For reading options and declarations. */
  readonly now: Situation;
}

/** Whether a blast's formulas ask which figure was aimed at, and which is closest. */
export interface Asked {
  target: boolean;
  closest: boolean;
}

/** The scope of steps that follow a blast. What they use of the throw and the ground goes through `seen`. */
export function positionScope(
  where: string,
  munition: Munition,
  thrown: ThrowRules,
  seen: Seen<Position>,
  asked: Asked,
  ...own: Names[]
): Scope {
  const { book } = munition;
  const isNear = book.units.keys("lowWalls")?.value === "near";
  const ground: Names = {
    distance: () => seen.value("distance", ({ caught }) => caught.distance),
    age: () => seen.value("age", ({ context }) => context.age ?? 0),
    behindLowWall: () =>
      seen.value(
        "behindLowWall",
        ({ context: { board }, from, caught }) =>
          +caught.points.every((point) => crossesLowWall(board, from, point, isNear)),
      ),
    isTarget() {
      asked.target = true;
      return seen.value("isTarget", ({ carry, id }) => +(id !== undefined && id === carry.on?.id));
    },
    closest() {
      asked.closest = true;
      return seen.value("closest", ({ carry, id }) => +(id !== undefined && id === carry.closest));
    },
  };
  const handedOn = (name: string, { choices, read }: Value): Value => ({
    ...seen.value(name, ({ carry }) => carry.facts[name] ?? 0),
    choices,
    read: read && ((how, scope) => handedOn(name + how.key, read(how, scope))),
  });
  const ofThrow = Object.entries(thrown.forBlast).map(
    ([name, meaning]): [string, Names[string]] => [name, (scope) => handedOn(name, meaning(scope))],
  );
  return {
    ...book.scope(where, ...own, munition.names, ground, Object.fromEntries(ofThrow)),
    measured: (key, test) => seen.value(`distance${key}`, ({ caught }) => test(caught.distance)),
    ringed: (key, place) =>
      seen.value(`ring:${key}`, ({ caught, now }) => place(caught.distance, now)),
  };
}

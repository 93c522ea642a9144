import type { Fields } from "../json.js";
import * as inspect from "./inspect.js";
import type { Ruleset } from "./ruleset.js";

/** The paths to the functions in an interface: "throw", "blast.expose". */
type FunctionPaths<T> = {
  [K in keyof T & string]-?: NonNullable<T[K]> extends (...args: never[]) => unknown
    ? K
    : K extends "blast" | "shared" | "aftermath" | "breach"
      ? `${K}.${FunctionPaths<NonNullable<T[K]>>}`
      : never;
}[keyof T & string];

export type StagePath = FunctionPaths<Ruleset>;

interface Stage {
  /** What a message calls it. */
  readonly name: string;
  /** Whether it must be there when the object that holds it is. */
  readonly isRequired?: true;
  /** Whether it is given dice. */
  readonly rolls?: true;
  readonly inspect?: inspect.Inspector;
}

/** Every function that a ruleset may have. The type checker holds this to the `Ruleset` interface. */
export const STAGES: Readonly<Record<StagePath, Stage>> = {
  grenades: { name: "grenades", isRequired: true, inspect: inspect.inspectGrenades },
  damageOf: { name: "damageOf" },
  snap: { name: "snap", inspect: inspect.inspectPoint },
  scale: { name: "scale" },
  judge: { name: "judge", inspect: inspect.inspectOutcome },
  unable: { name: "unable" },
  aim: { name: "aim", inspect: inspect.inspectAimed },
  needsLine: { name: "needsLine" },
  throw: { name: "throw", isRequired: true, rolls: true, inspect: inspect.inspectThrown },
  deviation: { name: "deviation", rolls: true, inspect: inspect.inspectLanding },
  react: { name: "react", rolls: true, inspect: inspect.inspectReaction },
  tick: { name: "tick", rolls: true, inspect: inspect.inspectReaction },
  "blast.intercept": { name: "intercept", rolls: true, inspect: inspect.inspectReaction },
  "blast.reach": { name: "reach", inspect: inspect.inspectZones },
  "blast.shared.expose": { name: "shared", isRequired: true },
  "blast.shared.roll": { name: "shared", isRequired: true, rolls: true },
  "blast.expose": { name: "expose", isRequired: true },
  "blast.affect": { name: "affect", isRequired: true, rolls: true, inspect: inspect.inspectEffect },
  "blast.aftermath.links": { name: "aftermath", isRequired: true, inspect: inspect.inspectLinks },
  "blast.aftermath.affect": {
    name: "aftermath",
    isRequired: true,
    rolls: true,
    inspect: inspect.inspectEffect,
  },
  "blast.moveEach": { name: "moveEach", inspect: inspect.inspectOwnMoves },
  "blast.move": { name: "move", inspect: inspect.inspectMoves },
  "blast.breach.expose": { name: "breach", isRequired: true },
  "blast.breach.affect": {
    name: "breach",
    isRequired: true,
    rolls: true,
    inspect: inspect.inspectWallEffect,
  },
  "blast.linger": { name: "linger", rolls: true, inspect: inspect.inspectCloud },
  upkeep: { name: "upkeep", rolls: true, inspect: inspect.inspectEffect },
};

export const STAGE_PATHS = Object.keys(STAGES) as StagePath[];

/** The object that a path's last key belongs in, if the ruleset has that object. */
export function holderOf(
  ruleset: object,
  path: string,
): { holder: Fields | undefined; key: string } {
  const keys = path.split(".");
  const key = keys.pop() as string;
  const holder = keys.reduce<Fields | undefined>(
    (outer, step) => (outer?.[step] || undefined) as Fields | undefined,
    ruleset as Fields,
  );
  return { holder, key };
}

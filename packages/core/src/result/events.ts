import type { Cloud, Zone } from "../blast/rule.js";
import type { Obstacle } from "../geometry/obstacle.js";
import type { Point } from "../geometry/point.js";
import type { Outcome, Posture } from "../ruleset/figure.js";
import type { Need } from "../ruleset/log.js";

/** One step of the explanation. A reader that does not know its `type` can still show its `text`. */
export interface LogEvent {
  readonly type: string;
  readonly text: string;
  readonly figure?: string;
  /** The rule's page or heading in its source. */
  readonly ref?: string;
  readonly data: Readonly<Record<string, unknown>>;
}

type Moved = { who: string; from: Point; to: Point; posture: Posture; elevation?: number };

/** The `data` of each type of event. Later releases may add types and fields. */
export interface EventData {
  throw: {
    grenade: string;
    order: number;
    round: number;
    from: Point;
    aim: Point;
    placed: boolean;
    back: boolean;
    /** The elevation of the aim, in cells. Like every elevation, it is left out where it is 0. */
    elevation?: number;
  };
  roll: {
    label: string;
    by?: string;
    dice: string;
    total: number;
    faces?: readonly number[];
    result: number;
    need?: Need;
    /** What the rules made of it: "misses by 2". */
    verdict?: string;
  };
  /** Advice holds for most throws, and is best shown apart from the working. */
  note: { advice?: true };
  warning: Record<never, never>;
  flight: { order: number; path: readonly Point[]; aim: Point; at: Point; elevation?: number };
  dud: { order: number };
  fuse: { due: number };
  round: { round: number };
  detonation: {
    grenade: string;
    order: number;
    round: number;
    at: Point;
    elevation?: number;
    zones: readonly Zone[];
    openDoors: readonly string[];
    /** The places in the scene's `walls` of all that stood open or broken, if any did. */
    openWalls?: readonly number[];
  };
  /** `by` names the top that shields them, if a top does: "the edge of the roof". */
  shielded: { figures: readonly string[]; by?: string };
  aftermath: { from: string };
  effect: {
    damage: number;
    outcome: Outcome;
    conditions: readonly string[];
    ended?: readonly string[];
  };
  /** `verb` is as in "dives" or "is pushed". */
  move: Moved & { verb?: string };
  /** A window is smashed, or a blast harms a wall. It gives the wall's state afterwards. */
  wall: {
    wall: number;
    id?: string | undefined;
    kind: Obstacle["kind"];
    open: boolean;
    broken: boolean;
    damage: number;
  };
  cloud: { [K in keyof Cloud]: Cloud[K] } & { order: number; at: Point };
  skipped: { action: string; who: string };
  action:
    | ({ action: "move" } & Moved)
    | { action: "wait"; rounds: number }
    | { action: "door"; id: string; open: boolean }
    | { action: "add"; who: string; at: Point }
    | { action: "reload" | "set" | "remove"; who: string };
}

/** An event whose `type` tells what its `data` holds. */
export type GameEvent<Type extends keyof EventData = keyof EventData> = {
  [T in Type]: Omit<LogEvent, "type" | "data"> & {
    readonly type: T;
    readonly data: Readonly<EventData[T]>;
  };
}[Type];

/** A result's events of these types, or with none named, all of them. */
export function eventsOf<Type extends keyof EventData = keyof EventData>(
  { events }: { readonly events: readonly LogEvent[] },
  ...types: Type[]
): GameEvent<Type>[] {
  const wanted = events.filter(({ type }) => types.length === 0 || types.includes(type as Type));
  return wanted as unknown as GameEvent<Type>[];
}

import {
  type Figure,
  type Move,
  type Point,
  type Reaction,
  type ReactionContext,
  type ReactRule,
  samePoint,
  tickUnless,
} from "@lobber/core";
import { canRun, moveOf } from "./character.js";
import { awayFrom } from "./cover.js";
import { travel } from "./distance.js";
import { reacts } from "./reactions.js";
import type { Carry, Stats } from "./schemas.js";
import { catchers, letGo, pickUp } from "./throw-back.js";
import type { Gurps } from "./types.js";

// What figures do while the fuse burns.

type Context = ReactionContext<Gurps>;
type Run = NonNullable<Carry["running"]>[number];

/** Nobody acts at the moment of landing, so players can still choose. This only advises them. */
export const react: ReactRule<Gurps> = (context) => {
  const { figures, left, log } = context;
  // A placed charge has had no throw to give it a carry.
  const carry = context.carry ?? { landedWith: left };
  const seconds = (carry.landedWith ?? left) - 1;
  if (log && seconds > 0 && catchers(context, seconds + 1).length === 0) {
    const able = figures.filter((figure) => canRun(figure) && reacts(figure, context));
    if (able.length > 0 && !able.some(flees))
      log.advise?.(
        `There ${seconds === 1 ? "is" : "are"} ${seconds} s in which to run, and nobody does. To have a figure run, give it reaction: flee.`,
      );
  }
  return context.carry ? undefined : { carry };
};

export const tick = tickUnless<Gurps>(
  ({ carry, figures }) => carry?.holder === undefined && !figures.some(takesTime),
  oneSecond,
);

/** One second of the fuse: someone sets about throwing it back, or else those who flee run. */
function oneSecond(context: Context): Reaction<Gurps> | undefined {
  const { figures, left, log } = context;
  const { carry = { landedWith: left + 1 } } = context;
  if (carry.landedWith === undefined) return tellOfOldSave(context);

  const holder = carry.holder ?? pickUp(context);
  if (holder && !carry.holder)
    log?.note(
      `${holder.id} has ${left} seconds, and needs ${left - holder.throwsAt + 1} to pick it up and throw.`,
    );
  const mayStart = !holder && left < carry.landedWith;
  const strides = figures.flatMap((figure) => {
    if (!flees(figure) || !canRun(figure)) return [];
    const run = carry.running?.find(({ id }) => id === figure.id);
    return run || (mayStart && reacts(figure, context)) ? stride(figure, run, context) : [];
  });
  const isDue = holder !== undefined && left <= holder.throwsAt;
  const running = strides.length > 0 ? strides.map(({ run }) => run) : undefined;
  return {
    carry: { ...carry, holder: isDue ? undefined : holder, running },
    moves: strides.map(({ move }) => move),
    throwBack: isDue ? letGo(holder.id, context) : undefined,
  };
}

const flees = ({ stats }: Figure<Stats>): boolean => stats.reaction === "flee";
const takesTime = (figure: Figure<Stats>): boolean =>
  flees(figure) || figure.stats.reaction === "throw-back";

/**
 * One more second of a run. It is measured from the run's start, since ending each second on a hex's
 * centre would bend the line. A figure that is no longer on that line starts afresh.
 */
function stride(
  figure: Figure<Stats>,
  before: Run | undefined,
  context: Context,
): { run: Run; move: Move } {
  const { id, at } = figure;
  const endOf = ({ from, yards }: Run): Point =>
    travel(context.board, "walking", from, awayFrom(context, from), yards);
  const { from, yards } = before && samePoint(endOf(before), at) ? before : { from: at, yards: 0 };
  const run = { id, from, yards: yards + moveOf(figure, context.options) };
  const to = endOf(run);
  return { run, move: { figure: id, to, posture: "standing", verb: "runs" } };
}

/** Version 0.1.0 did all the running and throwing back on landing, so its games have none left to do. */
function tellOfOldSave(context: Context): undefined {
  const { figures, left, log } = context;
  if (log && left === 1 && figures.some((figure) => takesTime(figure) && reacts(figure, context)))
    log.note("Lobber 0.1.0 saved this grenade with its running and throwing back already done.");
}

import { distance, LobberError, within } from "@lobber/core";
import { LIMITS } from "@lobber/core/files";
import {
  advance,
  excuseFor,
  type Game,
  isPending,
  launch,
  type Moment,
  type Run,
  SETTLE,
  type Step,
} from "@lobber/core/runner";
import { NEGLIGIBLE, NotExact } from "./budget.js";
import { type Distribution, Merger, sum } from "./distribution.js";
import type { Enumerator } from "./enumerator.js";
import type { Pace } from "./pace.js";

/** The moment at which a grenade goes off. */
export interface Detonation extends Moment {
  readonly step: Extract<Step, { grenade: unknown }>;
}

/** A step of a flight costs about this many of the budget's, in time and in the memory that it holds. */
export const FLIGHT_STEPS = 50;

/** Flights that have met chance this often are going back and forth, and the unlikely ones may be dropped. */
const LONG_RALLY = 50;

/**
 * How the game begins, if all that will happen comes of one grenade: its one throw, or one that lies
 * live, and then any waiting.
 */
export function soleGrenade({ actions, world, rules }: Game): ((run: Run) => Moment) | undefined {
  const [first] = actions;
  const order = first?.type === "throw" ? first : undefined;
  let until = world.round;
  for (const action of actions.slice(order ? 1 : 0)) {
    if (action.type !== "wait") return undefined;
    until += action.rounds;
  }
  if (isPending({ ...world, live: [] }) || world.live.length !== (order ? 0 : 1)) return undefined;
  const step: Step = until > world.round ? { ...SETTLE, until, next: SETTLE } : SETTLE;
  if (order === undefined) return () => ({ world, step });
  return excuseFor(rules, world, order) ? undefined : (run) => launch(run, world, order, step);
}

const isDetonation = (moment: Moment): moment is Detonation => moment.step?.type === "blast";

/** Takes steps until chance has decided something, or the grenade is about to go off. */
function toNextChoice(run: Run, start: Moment): Moment {
  const { count } = run.dice;
  let moment = start;
  for (let steps = 0; moment.step && steps < 8 * LIMITS.rounds; steps++) {
    moment = advance(run, moment.world, moment.step);
    if (run.dice.count > count || isDetonation(moment)) return moment;
  }
  throw new NotExact();
}

/** False for a grenade whose ruleset promises that it cannot reach anybody, if nothing else can harm them meanwhile. */
export function mayHarm({ world, step }: Moment): boolean {
  if (step?.type !== "deviation") return true;
  const { grenade, harmRadius = Infinity } = step;
  return world.figures.some(
    ({ at, size = 1, state }) =>
      within(distance(grenade.aim, at), harmRadius + size - 1) ||
      state.conditions.length > 0 ||
      state.later.length > 0,
  );
}

/** Every way that a game's sole grenade can come to its blast. Moments that become equal go on as one. */
export async function allDetonations(
  enumerator: Enumerator,
  game: Game,
  pace: Pace,
  matters: (moment: Moment) => boolean = () => true,
): Promise<Distribution<Detonation>> {
  const ready = new Merger<Detonation>();
  let flying = new Merger<Moment>();
  const add = (moment: Moment, weight: number): void => {
    if (!matters(moment)) return;
    const telling = tellingPartOf(moment);
    if (isDetonation(moment)) ready.add(moment, weight, telling);
    else flying.add(moment, weight, telling);
  };

  const { choices, budget } = enumerator;
  budget.beginThrow();
  try {
    enumerator.each(soleGrenade(game) as (run: Run) => Moment, add);
  } catch (error) {
    // A refusal that only some dice lead to is for sampling to weigh.
    const isRefusal = error instanceof LobberError && error.kind === "refusal";
    throw isRefusal && enumerator.choices > choices ? new NotExact() : error;
  }

  for (let rally = 0; flying.values.length > 0; rally++) {
    const { values, weights } = flying;
    if (rally > LIMITS.returns) throw new NotExact();
    if (rally > LONG_RALLY && sum(weights) < NEGLIGIBLE) {
      budget.cut();
      break;
    }
    flying = new Merger();
    for (let i = 0; i < values.length; i++) {
      const [moment, reached] = [values[i] as Moment, weights[i] as number];
      enumerator.beginPiece();
      budget.spend(FLIGHT_STEPS);
      enumerator.each(
        (run) => toNextChoice(run, moment),
        (next, weight) => add(next, reached * weight),
      );
      if (i % 16 === 0 && pace.isDue) await pace.breathe(0);
    }
  }
  return ready;
}

function tellingPartOf({ world, step }: Moment): unknown {
  const held = step && "grenade" in step ? step : undefined;
  const grenade = (held ?? world.live[0])?.grenade;
  return [grenade?.at, grenade?.aim, grenade?.carry, held?.fuse, world.round];
}

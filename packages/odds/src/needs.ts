import {
  eventsOf,
  formatNumber,
  LobberError,
  type Need,
  parseDice,
  type Ruleset,
  type Scene,
} from "@lobber/core";
import { DirectDice, resultOf, rollDie, seeded, totalOf, totalRange } from "@lobber/core/dice";
import {
  advance,
  EventLog,
  type Game,
  Interruption,
  launch,
  perform,
  prepare,
  type Run,
  type ThrowOrder,
} from "@lobber/core/runner";

/** The roll to make. The number is what the dice alone must show, natural rolls included. */
export type Needs = (
  | { readonly atMost: number; readonly atLeast?: undefined }
  | { readonly atLeast: number; readonly atMost?: undefined }
) & {
  /** What the rules call the roll. */
  readonly label: string;
  readonly dice: string;
  /** "Roll 11 or less on 3d6". */
  readonly text: string;
  /** How the rules came to that number, if they say. */
  readonly working?: string;
};

/**
 * The roll that a scene's first throw must make, or undefined if no one total decides it. It is
 * found by trying the throw with chosen dice, so the rules need not state it. A refusal is raised.
 */
export function needs(scene: Scene, ruleset: Ruleset): Needs | undefined {
  return firstNeeds(prepare(scene, ruleset));
}

/** As `needs`, but a throw that is refused needs nothing. */
export function needsOf(game: Game): Needs | undefined {
  try {
    return firstNeeds(game);
  } catch (error) {
    if (error instanceof LobberError && error.kind === "refusal") return undefined;
    throw error;
  }
}

/** A roll that the rules asked for, and what they said of it. */
interface Asked {
  readonly label: string;
  readonly dice: string;
  readonly lowest: number;
  readonly highest: number;
  readonly stated: Need | undefined;
  readonly working: string | undefined;
}

const NO_NUMBER = new Interruption("fault", "no-number", "no one total decides this roll");

/** Exploding dice have no last total, so the search stops this far out. */
const FARTHEST_TOTAL = 500;

/** After this many chosen totals the dice fall by chance, since a rule may roll until it passes. */
const MOST_CHOSEN = 30;

/** Dice whose totals are chosen, by each roll's place in the order. */
class ChosenDice extends DirectDice {
  readonly asked: Asked[] = [];
  private readonly random = seeded("needs");

  constructor(
    readonly log: EventLog,
    private readonly choose: (place: number, lowest: number, highest: number) => number | undefined,
  ) {
    super(log);
  }

  /** Dice that are read one by one have no one number to make. */
  handful(): never {
    throw NO_NUMBER;
  }

  protected result(label: string, notation: string): number {
    const spec = parseDice(notation);
    if (spec.count === 0) return resultOf(spec, 0);
    this.countRoll(label);
    const [least, most] = totalRange(spec);
    const lowest = Number.isFinite(least) ? least : -FARTHEST_TOTAL;
    const highest = Number.isFinite(most) ? most : FARTHEST_TOTAL;
    const place = this.asked.length;
    const total =
      (place < MOST_CHOSEN ? this.choose(place, lowest, highest) : undefined) ??
      totalOf(spec, (faces) => rollDie(faces, this.random));
    const working = this.log.pendingNeed;
    this.log.rolled({ label, dice: spec.dice, total }, spec);
    const stated = eventsOf({ events: this.log.events.slice(-1) }, "roll")[0]?.data.need;
    this.asked.push({ label, dice: spec.dice, lowest, highest, stated, working });
    return resultOf(spec, total);
  }
}

function firstNeeds(game: Game): Needs | undefined {
  try {
    return tryTotals(game);
  } catch (error) {
    if (error === NO_NUMBER) return undefined;
    throw error;
  }
}

function tryTotals({ rules, world: start, actions }: Game): Needs | undefined {
  const first = actions.findIndex((action) => action.type === "throw");
  if (first === -1) return undefined;
  const runWith = (dice: ChosenDice): Run => ({ rules, dice, log: dice.log });
  const before = runWith(new ChosenDice(new EventLog(), () => undefined));
  const world = actions.slice(0, first).reduce((now, next) => perform(before, now, next), start);
  const order = actions[first] as ThrowOrder;

  function hitsWith(dice: ChosenDice): boolean {
    const { step, world: after } = launch(runWith(dice), world, order, undefined);
    if (step?.type !== "deviation") return true;
    const landed = advance(runWith(dice), after, step).step;
    return step.hit ?? (landed !== undefined && "grenade" in landed && landed.grenade.onTarget);
  }

  // High rolls come before the one that is tried, so that a rolled fuse is long enough.
  const survey = new ChosenDice(new EventLog(), (_place, _lowest, highest) => highest);
  launch(runWith(survey), world, order, undefined);
  const anyStated = survey.asked.some(({ stated }) => stated);
  const tried = survey.asked.flatMap((roll, place) => {
    if (anyStated && !roll.stated) return [];
    // A later roll, such as a dodge or a wild die, may undo this one. So it is tried at both ends.
    const score = (total: number): number =>
      [true, false].filter((isLow) =>
        hitsWith(
          new ChosenDice(new EventLog(), (at, lowest, highest) => {
            if (at === place) return total;
            return at > place && isLow ? lowest : highest;
          }),
        ),
      ).length;
    return { roll, score, matters: score(roll.lowest) !== score(roll.highest) };
  });
  const toHit = tried.find(({ matters }) => matters) ?? tried[0];
  return toHit && needsFrom(toHit.roll, toHit.score);
}

/** Finds the total at which a roll starts to do better than at its worst. */
function needsFrom(roll: Asked, score: (total: number) => number): Needs {
  const { label, dice, lowest, highest, stated, working } = roll;
  const [low, high] = [score(lowest), score(highest)];
  const isUnder = low === high ? stated !== undefined && "atMost" in stated : low > high;
  const worst = Math.min(low, high);
  const isHopeless = Math.max(low, high) === 0;

  let [miss, hit] = isUnder ? [highest, lowest] : [lowest, highest];
  if (isHopeless) {
    const said = stated && ("atMost" in stated ? stated.atMost : stated.atLeast);
    hit = isUnder ? Math.min(lowest - 1, said ?? lowest) : Math.max(highest + 1, said ?? highest);
  } else if (low === high) hit = miss;
  else
    while (Math.abs(hit - miss) > 1) {
      const middle = Math.floor((hit + miss) / 2);
      if (score(middle) > worst) hit = middle;
      else miss = middle;
    }

  const wanted = `${formatNumber(hit)} or ${isUnder ? "less" : "more"} on ${dice}`;
  return {
    dice,
    ...(isUnder ? { atMost: hit } : { atLeast: hit }),
    text: isHopeless ? `It cannot hit: it needs ${wanted}` : `Roll ${wanted}`,
    label,
    ...(working !== undefined && { working }),
  };
}

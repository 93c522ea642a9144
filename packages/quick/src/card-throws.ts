import { type Point, parseDice, type Ruleset, type Scene } from "@lobber/core";
import { DirectDice, resultOf, totalRange } from "@lobber/core/dice";
import { advance, type Game, launch, prepare, type ThrowOrder } from "@lobber/core/runner";
import type { Needs } from "@lobber/odds";

/** Dice that explode have no highest total, so only this many of any dice's totals are tried. */
const MOST_TOTALS = 100;

export function totalsOf(notation: string): number[] {
  const [lowest, highest] = totalRange(parseDice(notation));
  const first = Math.max(lowest, -MOST_TOTALS);
  return Array.from({ length: Math.min(highest - first + 1, MOST_TOTALS) }, (_, i) => first + i);
}

/** The totals that hit, and those that miss, each starting from the number needed. */
export function hitsAndMisses(needs: Needs | undefined): Record<"hit" | "miss", number[]> {
  if (needs === undefined) return { hit: [0], miss: [] };
  const totals = totalsOf(needs.dice);
  const isHit = (total: number): boolean =>
    total <= (needs.atMost ?? Infinity) && total >= (needs.atLeast ?? -Infinity);
  const worstFirst = needs.atMost === undefined ? totals : totals.toReversed();
  return {
    hit: worstFirst.filter(isHit),
    miss: worstFirst.filter((total) => !isHit(total)).reverse(),
  };
}

export interface Asked {
  readonly label: string;
  readonly notation: string;
}

/** Dice that show whatever is chosen for them, and remember what they were asked. */
class ChosenDice extends DirectDice {
  readonly asked: Asked[] = [];

  constructor(private readonly choose: (roll: Asked, index: number) => number) {
    super(undefined);
  }

  protected result(label: string, notation: string): number {
    const spec = parseDice(notation);
    if (spec.count === 0) return resultOf(spec, 0);
    this.countRoll(label);
    return resultOf(
      spec,
      this.choose({ label, notation }, this.asked.push({ label, notation }) - 1),
    );
  }
}

/** The roll to hit shows `total`. Any other, such as a wild die or a dodge, is as bad as can be. */
export function diceToHit(needs: Needs | undefined, total: number): DirectDice {
  return new ChosenDice(({ notation }, index) =>
    needs && index === 0
      ? total
      : (totalsOf(notation).at(needs?.atMost === undefined ? 0 : -1) ?? 0),
  );
}

/** Where a grenade comes down if its deviation's rolls show these totals, or else their highest. */
export type Landing = (totals?: ReadonlyMap<string, number>) => {
  /** In cells from the aim point: beyond it, and to the right. */
  readonly offset: Point;
  readonly asked: readonly Asked[];
};

/** How the scene's throw, which runs along the x axis, lands after each total of the roll to hit. */
export function landingsOf(
  scene: Scene,
  ruleset: Ruleset,
  needs: Needs | undefined,
): (total: number) => Landing {
  const { rules, world: start, actions }: Game = prepare(scene, ruleset);
  return (total) => {
    const run = { rules, log: undefined, dice: diceToHit(needs, total) };
    const { world, step } = launch(run, start, actions[0] as ThrowOrder, undefined);
    // A figure may stop a bounce, so all are put out of its way.
    const figures = world.figures.map((figure) => ({ ...figure, at: [-1e5, 0] as Point }));
    return (totals) => {
      const dice = new ChosenDice(
        ({ label, notation }) => totals?.get(label) ?? totalsOf(notation).at(-1) ?? 0,
      );
      const landed = step && advance({ ...run, dice }, { ...world, figures }, step).step;
      if (!landed || !("grenade" in landed)) return { offset: [0, 0], asked: [] };
      const { at, aim } = landed.grenade;
      return { offset: [at[0] - aim[0], at[1] - aim[1]], asked: dice.asked };
    };
  };
}

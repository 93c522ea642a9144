import { applyEffect, type WorldFigure } from "@lobber/core/runner";
import { NotExact } from "./budget.js";
import { addScaled, convolve, type Distribution, forEach, Merger } from "./distribution.js";
import type { Enumerator } from "./enumerator.js";
import type { Blast, Fates } from "./fates.js";
import type { Fate } from "./future.js";
import { Ledger } from "./ledger.js";
import { ValueMap } from "./value-map.js";

/** Places in the world's list of figures. */
export interface Link {
  readonly from: number;
  readonly to: number;
}

/**
 * The states of the open figures, one character each, and for each such combination its chances
 * with 0, 1, 2... of the closed figures out.
 */
type Joint = Map<string, number[]>;

const MOST_STATES = 0xffff;
const MOST_COMBINATIONS = 400_000;

/**
 * The odds of figures whose fates are linked. Twenty Aliens and six Marines have too many joint
 * outcomes to list, so each question follows only the links that bear on it, and a figure is open
 * only from its first such link to its last.
 */
export class Aftermath {
  private readonly states: WorldFigure[] = [];
  private readonly numbers = new ValueMap<number>();
  private readonly starts = new Map<number, Distribution<number>>();
  private readonly changes = new Map<number, Distribution<number>>();
  private readonly endings = new Map<number, Fate>();

  constructor(
    private readonly enumerator: Enumerator,
    private readonly fates: Fates,
    private readonly blast: Blast,
    private readonly exposures: readonly unknown[],
    private readonly links: readonly Link[],
  ) {}

  fateOf(figure: number): Fate {
    const fate = { ledger: new Ledger(), lasts: false, isRestless: false };
    for (const [key, [weight = 0]] of this.follow(this.linksTo([figure]), new Set(), figure)) {
      const { ledger, lasts, isRestless } = this.endingOf(key.charCodeAt(0));
      fate.ledger.mix(ledger, weight);
      fate.lasts ||= lasts;
      fate.isRestless ||= isRestless;
    }
    return fate;
  }

  /** Splits figures into sets whose fates are independent of one another's, with the links to each. */
  independentSets(figures: readonly number[]): { figures: number[]; links: Link[] }[] {
    const links = this.linksTo(figures);
    const leaders = new Map<number, number>();
    const leaderOf = (figure: number): number => {
      const leader = leaders.get(figure);
      return leader === undefined ? figure : leaderOf(leader);
    };
    for (const { from, to } of links)
      if (leaderOf(from) !== leaderOf(to)) leaders.set(leaderOf(from), leaderOf(to));
    const sets = new Map(
      figures.map((figure) => [leaderOf(figure), { figures: [] as number[], links: [] as Link[] }]),
    );
    for (const figure of figures) sets.get(leaderOf(figure))?.figures.push(figure);
    for (const link of links) sets.get(leaderOf(link.to))?.links.push(link);
    return [...sets.values()];
  }

  /** The chances that exactly 0, 1, 2... of a set are out. */
  countOut({ figures, links }: { figures: number[]; links: Link[] }): number[] {
    return this.follow(links, new Set(figures)).get("") ?? [];
  }

  /** The links that can change these figures, directly or through others. */
  private linksTo(figures: readonly number[]): Link[] {
    const needed = new Set(figures);
    return this.links
      .toReversed()
      .filter(({ from, to }) => needed.has(to) && needed.add(from))
      .reverse();
  }

  /** Runs the links in order. `counted` figures add to the count as they close; `kept` stays open. */
  private follow(links: readonly Link[], counted: ReadonlySet<number>, kept?: number): Joint {
    const lastLink = new Map(
      links.flatMap(
        ({ from, to }, i) =>
          [
            [from, i],
            [to, i],
          ] as const,
      ),
    );
    const open: number[] = [];
    let joint: Joint = new Map([["", [1]]]);
    const transform = (
      change: (
        key: string,
        counts: number[],
        emit: (key: string, weight: number, counts?: number[]) => void,
      ) => void,
    ): void => {
      const next: Joint = new Map();
      this.enumerator.beginPiece();
      for (const [key, counts] of joint) {
        change(key, counts, (nextKey, weight, nextCounts = counts) => {
          this.enumerator.budget.spend(1);
          const total = next.get(nextKey) ?? [];
          if (total.length === 0) next.set(nextKey, total);
          addScaled(total, nextCounts, weight);
        });
        if (next.size > MOST_COMBINATIONS) throw new NotExact();
      }
      joint = next;
    };

    links.forEach(({ from, to }, i) => {
      for (const figure of [from, to].filter((one) => !open.includes(one))) {
        open.push(figure);
        transform((key, _, emit) =>
          forEach(this.startOf(figure), (state, weight) =>
            emit(key + String.fromCharCode(state), weight),
          ),
        );
      }
      const [source, target] = [open.indexOf(from), open.indexOf(to)];
      transform((key, _, emit) => {
        forEach(this.changeOf(key.charCodeAt(source), key.charCodeAt(target)), (state, weight) => {
          emit(
            state === key.charCodeAt(target)
              ? key
              : spliced(key, target, String.fromCharCode(state)),
            weight,
          );
        });
      });
      for (const figure of [from, to].filter((one) => one !== kept && lastLink.get(one) === i)) {
        const slot = open.indexOf(figure);
        open.splice(slot, 1);
        transform((key, counts, emit) => {
          const ending = counted.has(figure)
            ? this.endingOf(key.charCodeAt(slot)).ledger
            : undefined;
          emit(
            spliced(key, slot, ""),
            1,
            ending ? convolve(counts, [ending.standing, ending.out]) : counts,
          );
        });
      }
    });
    return joint;
  }

  private numbered(states: Distribution<WorldFigure>): Distribution<number> {
    const numbers = new Merger<number>();
    forEach(states, (figure, weight) => {
      const number = this.numbers.obtain(
        [figure.id, figure.posture, figure.state],
        () => this.states.push(figure) - 1,
      );
      if (number > MOST_STATES) throw new NotExact();
      numbers.add(number, weight);
    });
    return numbers;
  }

  private startOf(figure: number): Distribution<number> {
    const { blast, fates } = this;
    return obtain(this.starts, figure, () => {
      const [before, exposure] = [
        blast.plan.world.figures[figure] as WorldFigure,
        this.exposures[figure],
      ];
      this.refuseMoves(fates.blowOf(before, exposure, blast).mayMove);
      return this.numbered(fates.afterBlast(before, exposure, blast));
    });
  }

  private changeOf(source: number, target: number): Distribution<number> {
    return obtain(this.changes, source * (MOST_STATES + 1) + target, () => {
      const [from, to] = [this.states[source] as WorldFigure, this.states[target] as WorldFigure];
      const { values, weights } = this.enumerator.merged(
        (run) => this.blast.plan.aftermathOf(run, to, from) ?? {},
      );
      this.refuseMoves(values.some((effect) => effect.move !== undefined));
      return this.numbered({
        values: values.map((effect) =>
          applyEffect(to, effect, this.blast.after.round, this.blast.plan.grenade.order),
        ),
        weights,
      });
    });
  }

  /** A linked figure's place is not followed, which is wrong only if it may move into or out of a cloud. */
  private refuseMoves(mayMove: boolean): void {
    if (mayMove && this.blast.after.clouds.length > 0) throw new NotExact();
  }

  private endingOf(state: number): Fate {
    return obtain(this.endings, state, () =>
      this.fates.future.of(
        { values: [this.states[state] as WorldFigure], weights: [1] },
        this.blast,
      ),
    );
  }
}

function spliced(key: string, slot: number, replacement: string): string {
  return key.slice(0, slot) + replacement + key.slice(slot + 1);
}

function obtain<V>(table: Map<number, V>, key: number, make: () => V): V {
  let value = table.get(key);
  if (value === undefined) {
    value = make();
    table.set(key, value);
  }
  return value;
}

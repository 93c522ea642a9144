import { type Blast, type Linked, PHASES, type Step, type WorldFigure } from "@lobber/core/runner";
import { NotExact } from "./budget.js";
import { addScaled, convolve, type Distribution, forEach, Merger } from "./distribution.js";
import type { Enumerator } from "./enumerator.js";
import { type OneFigure, withOnly } from "./figure-odds.js";
import { type Ending, endingOf } from "./later-rounds.js";
import { Ledger } from "./ledger.js";
import { ValueMap } from "./value-map.js";

/**
 * The states of the open figures, one character each, and for each such combination its chances
 * with 0, 1, 2... of the closed figures out.
 */
type Joint = Map<string, number[]>;

const { aftermath } = PHASES;

const MOST_STATES = 0xffff;
const MOST_COMBINATIONS = 400_000;

/**
 * The odds of figures that are linked. Twenty Aliens and six Marines have too many joint
 * outcomes to list, so each question follows only the links that bear on it, and a figure is open
 * only from its first such link to its last.
 */
export class Aftermath {
  /** Whether any link that has been followed may move a figure. */
  moves = false;
  private readonly states: WorldFigure[] = [];
  private readonly numbers = new ValueMap<number>();
  private readonly starts = new Map<number, Distribution<number>>();
  private readonly changes = new Map<number, Distribution<number>>();
  private readonly endings = new Map<number, Ending>();

  constructor(
    private readonly enumerator: Enumerator,
    private readonly alone: OneFigure,
    private readonly blast: Blast,
    private readonly next: Step | undefined,
    private readonly exposures: readonly unknown[],
    private readonly links: readonly Linked[],
  ) {}

  /** How a figure ends up once its links have acted. `struck` is how the blast alone leaves it. */
  endingFor(figure: number, struck: Ending): Ending {
    const ending = { ledger: new Ledger(), moves: struck.moves, lasts: false, isRestless: false };
    for (const [key, [weight = 0]] of this.follow(this.linksTo([figure]), new Set(), figure)) {
      const { ledger, lasts, isRestless } = this.endingOf(key.charCodeAt(0));
      ending.ledger.mix(ledger, weight);
      ending.lasts ||= lasts;
      ending.isRestless ||= isRestless;
    }
    return ending;
  }

  /** Splits figures into sets that are independent of one another, with the links to each. */
  independentSets(figures: readonly number[]): { figures: number[]; links: Linked[] }[] {
    const links = this.linksTo(figures);
    const leaders = new Map<number, number>();
    const leaderOf = (figure: number): number => {
      const leader = leaders.get(figure);
      return leader === undefined ? figure : leaderOf(leader);
    };
    for (const { from, to } of links)
      if (leaderOf(from) !== leaderOf(to)) leaders.set(leaderOf(from), leaderOf(to));
    const sets = new Map(
      figures.map((figure) => [
        leaderOf(figure),
        { figures: [] as number[], links: [] as Linked[] },
      ]),
    );
    for (const figure of figures) sets.get(leaderOf(figure))?.figures.push(figure);
    for (const link of links) sets.get(leaderOf(link.to))?.links.push(link);
    return [...sets.values()];
  }

  /** The chances that exactly 0, 1, 2... of a set are out. */
  countOut({ figures, links }: { figures: number[]; links: Linked[] }): number[] {
    return this.follow(links, new Set(figures)).get("") ?? [];
  }

  /** The links that can change these figures, directly or through others. */
  private linksTo(figures: readonly number[]): Linked[] {
    const needed = new Set(figures);
    return this.links
      .toReversed()
      .filter(({ from, to }) => needed.has(to) && needed.add(from))
      .reverse();
  }

  /** Runs the links in order. `counted` figures add to the count as they close; `kept` stays open. */
  private follow(links: readonly Linked[], counted: ReadonlySet<number>, kept?: number): Joint {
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
      const number = this.numbers.obtain(figure, () => this.states.push(figure) - 1);
      if (number > MOST_STATES) throw new NotExact();
      numbers.add(number, weight);
    });
    return numbers;
  }

  private startOf(figure: number): Distribution<number> {
    const { blast, alone, exposures } = this;
    return obtain(this.starts, figure, () =>
      this.numbered(
        alone.statesAfter(blast.before.figures[figure] as WorldFigure, exposures[figure], blast),
      ),
    );
  }

  private changeOf(source: number, target: number): Distribution<number> {
    return obtain(this.changes, source * (MOST_STATES + 1) + target, () => {
      const { enumerator, states } = this;
      const pair = withOnly(
        this.blast,
        states[source] as WorldFigure,
        states[target] as WorldFigure,
      );
      const link = { from: 0, to: 1 };
      const { values, weights } = enumerator.merged((run) => aftermath.roll(run, pair, link));
      const after = values.map((effect) => aftermath.apply(enumerator.still, pair, link, effect));
      this.moves ||= after.some(({ movers }) => movers.length > 0);
      return this.numbered({
        values: after.map(({ world }) => world.figures[1] as WorldFigure),
        weights,
      });
    });
  }

  private endingOf(state: number): Ending {
    const { enumerator, blast, next } = this;
    const certain = { values: [this.states[state] as WorldFigure], weights: [1] };
    return obtain(this.endings, state, () => endingOf(enumerator, certain, blast, next));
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

import { Interruption } from "@lobber/core/runner";

/** Exact odds are out of reach here, so the caller samples instead. */
export class NotExact extends Interruption {
  constructor() {
    super("fault", "not-exact", "exact odds are over budget");
  }
}

/** A branch less likely than this may be left out of something that has no end. */
export const NEGLIGIBLE = 1e-13;

/** Odds that leave out more than this in all are not exact. */
export const MOST_NEGLECTED = 1e-9;

/** Counted in steps, not seconds, so that the same scene is exact on every machine. */
const STEPS_IN_ALL = 40_000_000;
/** Work can be cancelled only between pieces, so no one piece may be long. */
const STEPS_IN_A_PIECE = 4_000_000;

/**
 * The steps that a piece of remembered work took, and the assumptions and other work that it used.
 */
export class Cost {
  steps = 0;
  /** Roughly how many values it holds. */
  size = 0;
  /** Whether it left out branches of something that has no end. */
  isCut = false;
  assumed: string[] | undefined;
  /** The costs of the other remembered work that it used. */
  uses: Set<Cost> | undefined;
}

/**
 * Remembered work is charged the first time that a budget meets it, whether or not it has to be
 * done again. So a scene is exact or not whatever the cache holds.
 */
export class Budget {
  readonly assumed = new Set<string>();
  isCut = false;
  /** The size of all that has been charged. */
  held = 0;
  private readonly paid = new Set<Cost>();
  private open: Cost | undefined;
  private spent = 0;
  private limit = STEPS_IN_A_PIECE;

  /** Each throw has its own allowance. */
  beginThrow(): void {
    this.spent = 0;
    this.beginPiece();
  }

  beginPiece(): void {
    this.limit = Math.min(STEPS_IN_ALL, this.spent + STEPS_IN_A_PIECE);
  }

  /** For when the cache is emptied: all must be paid for again. */
  forget(): void {
    this.paid.clear();
    this.held = 0;
  }

  spend(steps: number): void {
    if (this.open) this.open.steps += steps;
    this.charge(steps);
  }

  assume(id: string): void {
    this.assumed.add(id);
    const { open } = this;
    if (open && !open.assumed?.includes(id)) open.assumed = [...(open.assumed ?? []), id];
  }

  cut(): void {
    this.isCut = true;
    if (this.open) this.open.isCut = true;
  }

  /** Does some work, and gives its cost. */
  record<V>(work: () => V, sizeOf: (value: V) => number): { value: V; cost: Cost } {
    const [outer, cost] = [this.open, new Cost()];
    this.open = cost;
    try {
      const value = work();
      cost.size = sizeOf(value) + 8;
      this.held += cost.size;
      this.paid.add(cost);
      return { value, cost };
    } finally {
      this.open = outer;
    }
  }

  use(cost: Cost): void {
    const { open } = this;
    if (open) {
      open.uses ??= new Set();
      open.uses.add(cost);
    }
    this.pay(cost);
  }

  private pay(cost: Cost): void {
    if (this.paid.has(cost)) return;
    this.paid.add(cost);
    this.held += cost.size;
    this.isCut ||= cost.isCut;
    for (const id of cost.assumed ?? []) this.assumed.add(id);
    for (const used of cost.uses ?? []) this.pay(used);
    this.charge(cost.steps);
  }

  private charge(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) throw new NotExact();
  }
}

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

/** What it took to work something out, and what it leant on. */
export class Receipt {
  steps = 0;
  /** Roughly how many values it holds. */
  size = 0;
  /** Whether it left out branches of something that has no end. */
  isCut = false;
  assumed: string[] | undefined;
  /** The other remembered things that it used. */
  uses: Set<Receipt> | undefined;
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
  private readonly paid = new Set<Receipt>();
  private open: Receipt | undefined;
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

  /** Does some work, and gives its receipt. */
  record<V>(work: () => V, sizeOf: (value: V) => number): { value: V; receipt: Receipt } {
    const [outer, receipt] = [this.open, new Receipt()];
    this.open = receipt;
    try {
      const value = work();
      receipt.size = sizeOf(value) + 8;
      this.held += receipt.size;
      this.paid.add(receipt);
      return { value, receipt };
    } finally {
      this.open = outer;
    }
  }

  use(receipt: Receipt): void {
    const { open } = this;
    if (open) {
      open.uses ??= new Set();
      open.uses.add(receipt);
    }
    this.pay(receipt);
  }

  private pay(receipt: Receipt): void {
    if (this.paid.has(receipt)) return;
    this.paid.add(receipt);
    this.held += receipt.size;
    this.isCut ||= receipt.isCut;
    for (const id of receipt.assumed ?? []) this.assumed.add(id);
    for (const used of receipt.uses ?? []) this.pay(used);
    this.charge(receipt.steps);
  }

  private charge(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) throw new NotExact();
  }
}

import { Interruption } from "@lobber/core/internal";

/** Exact odds are out of reach here, so the caller samples instead. */
export class NotExact extends Interruption {
  constructor() {
    super("fault", "not-exact", "exact odds are over budget");
  }
}

/** Counted in steps, not seconds, so that the same scene is exact on every machine. */
const STEPS_IN_ALL = 40_000_000;
/** Work can be cancelled only between pieces, so no one piece may be long. */
const STEPS_IN_A_PIECE = 4_000_000;

export class Budget {
  private spent = 0;
  private limit = STEPS_IN_A_PIECE;

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) throw new NotExact();
  }

  beginPiece(): void {
    this.limit = Math.min(STEPS_IN_ALL, this.spent + STEPS_IN_A_PIECE);
  }
}

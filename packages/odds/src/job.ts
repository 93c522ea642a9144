import { freshSeed } from "@lobber/core/dice";
import { badInput, grouped, LIMITS, quote } from "@lobber/core/files";
import { OddsCache } from "./cache.js";
import { Pace } from "./pace.js";
import type { OddsOptions } from "./types.js";

/** One call's options, checked, and shared by all the odds that it works out. */
export class Job {
  readonly pace: Pace;
  readonly cache: OddsCache;
  readonly trials: number | undefined;
  private chosenSeed: string | undefined;

  constructor(options: OddsOptions) {
    const { trials } = options;
    if (trials !== undefined && !(Number.isInteger(trials) && trials >= 1)) {
      throw badInput("bad-value", `trials must be a whole number from 1 up, not ${quote(trials)}`);
    }
    if (trials !== undefined && trials > LIMITS.trials) {
      throw badInput(
        "limit",
        `${grouped(trials)} trials is over the limit of ${grouped(LIMITS.trials)}`,
      );
    }
    this.pace = new Pace(options);
    this.cache = options.cache ?? new OddsCache();
    this.trials = trials;
    this.chosenSeed = options.seed;
  }

  get seed(): string {
    this.chosenSeed ??= freshSeed();
    return this.chosenSeed;
  }
}

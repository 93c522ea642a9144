import type { AffectContext, Effect } from "../blast/rule.js";
import type { RulesetTypes } from "../ruleset/contexts.js";
import type { Subject } from "../ruleset/figure.js";

/** What happens as rounds pass. */
export interface RoundStages<T extends RulesetTypes> {
  /**
   * What its conditions do to a figure as a round ends, after all else: burning, a roll to recover.
   * It is called for those that already had one, and it keeps no rounds passing.
   */
  upkeep?(figure: Subject<T["stats"]>, context: UpkeepContext<T>): Effect<T> | undefined;
}

export interface UpkeepContext<T extends RulesetTypes> extends AffectContext<T> {
  /** True if a `wait` ends the round; false if it passes only because a fuse or a cloud remains. */
  readonly waited: boolean;
}

import type { RulesetTypes } from "../ruleset/contexts.js";
import type { Subject } from "../ruleset/figure.js";
import type { AffectContext, BlastRule, Effect } from "./rule.js";

/** One step of an `affect`. It sees the figure and `args`, and gives the effect or hands on to another. */
export type AffectStep<T extends RulesetTypes, Args> = (
  figure: Subject<T["stats"]>,
  args: Args,
  context: AffectContext<T>,
) => Effect<T> | HandOver<T> | undefined;

export interface HandOver<T extends RulesetTypes = RulesetTypes> {
  readonly step: AffectStep<T, never>;
  readonly args: unknown;
}

export function isHandOver<T extends RulesetTypes>(result: unknown): result is HandOver<T> {
  return typeof (result as HandOver | undefined)?.step === "function";
}

/**
 * A step's last act, when all that is left depends only on the figure and on `args`, which must be
 * JSON. Exact odds work the rest out once for each distinct `args`, whatever range or cover led there.
 */
export function handOn<T extends RulesetTypes, Args>(
  step: AffectStep<T, Args>,
  args: Args,
): HandOver<T> {
  return { step, args };
}

/** Makes an `affect` stage of a first step that may `handOn`. Only that step is shown `shared`. */
export function inSteps<T extends RulesetTypes>(
  first: AffectStep<T, T["exposure"]>,
): BlastRule<T>["affect"] {
  const affect: BlastRule<T>["affect"] = (figure, exposure, context) => {
    let result = first(figure, exposure, context);
    const later = context.shared === undefined ? context : { ...context, shared: undefined };
    while (isHandOver<T>(result)) result = result.step(figure, result.args as never, later);
    return result;
  };
  return Object.assign(affect, { first });
}

/** The first step of a blast's `affect`, which is all of it unless it was made `inSteps`. */
export function firstStepOf(blast: BlastRule): AffectStep<RulesetTypes, unknown> {
  const { first } = blast.affect as { first?: AffectStep<RulesetTypes, unknown> };
  return first ?? ((figure, exposure, context) => blast.affect(figure, exposure, context));
}

import type { Assumption, Ruleset, RulesetMeta, Ruling } from "@lobber/core";
import { type Field, type RulePart, rulesetFields, rulesOf } from "@lobber/core/plugins";
import { blaming, grenadesOf } from "@lobber/core/runner";

export type Outline = Pick<RulesetMeta, "id" | "title" | "version" | "summary" | "source">;
export type Key = Omit<Field, "schema">;

/** All that `lobber rulesets ID` says, as its JSON has it. */
export interface Description extends Outline {
  readonly options: readonly Key[];
  readonly figure: readonly Key[];
  readonly throw: readonly Key[];
  readonly wall: readonly Key[];
  readonly counters: readonly Key[];
  /** A string stands for another id. */
  readonly grenades: Readonly<Record<string, unknown>>;
  readonly deliveries: readonly string[];
  readonly conditions: readonly string[];
  readonly rulings: readonly Ruling[];
  readonly assumptions: readonly Assumption[];
}

export function outline({ meta: { id, title, version, summary, source } }: Ruleset): Outline {
  return { id, title, version, summary, source };
}

/** `options` are the config's, which may add grenades. */
export function describe(ruleset: Ruleset, options: unknown): Description {
  const keys = (part: RulePart): Key[] =>
    blaming(ruleset, "schemas", () => rulesetFields(ruleset, part)).map(
      ({ schema: _, ...key }) => key,
    );
  return {
    ...outline(ruleset),
    options: keys("options"),
    figure: keys("figure"),
    throw: keys("throw"),
    wall: keys("wall"),
    counters: keys("counters"),
    grenades: grenadesOf(rulesOf(ruleset, options)),
    deliveries: ruleset.deliveries ?? ["hand"],
    conditions: ruleset.conditions ?? [],
    rulings: ruleset.meta.rulings ?? [],
    assumptions: ruleset.meta.assumptions ?? [],
  };
}

import type { Ruleset } from "@lobber/core";

/** Stages that take the place of a ruleset's own, or that it lacks. */
export type Stages = Partial<Omit<Ruleset, "meta" | "file" | "blast">> & {
  readonly blast?: Partial<Ruleset["blast"]>;
};

/**
 * A ruleset with some of its stages written in code. It no longer carries its file, since a result
 * could not be replayed from the file alone.
 */
export function withStages(ruleset: Ruleset, stages: Stages): Ruleset {
  const { file: _, ...rules } = ruleset;
  return { ...rules, ...stages, blast: { ...ruleset.blast, ...stages.blast } };
}

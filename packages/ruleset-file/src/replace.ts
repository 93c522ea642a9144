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
  const blast = { ...ruleset.blast, ...stages.blast };
  const [own, given] = [ruleset.blast.shared, stages.blast?.shared];
  if (!own || !given) return { ...rules, ...stages, blast };
  // The file's own stage marks a grenade whose figures are assumed, so it is still run.
  const expose: typeof given.expose = (context) => {
    own.expose(context);
    return given.expose(context);
  };
  return { ...rules, ...stages, blast: { ...blast, shared: { ...given, expose } } };
}

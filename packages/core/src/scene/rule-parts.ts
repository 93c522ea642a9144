import { z } from "zod";
import type { Path } from "../errors.js";
import { type Validated, validate } from "../files/read/validate.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import type { Scene, SceneFigure } from "./schema.js";

/** The levels of a scene at which a `rules.<id>` may stand. */
export type RulePart = "options" | "figure" | "throw" | "wall" | "counters";

export interface RuleHolder {
  readonly part: RulePart;
  readonly owner: { rules?: Record<string, unknown> | undefined };
  readonly path: Path;
}

const NOTHING = z.object({});

export function schemaOf(ruleset: Ruleset, part: RulePart): z.ZodType {
  if (part !== "counters") return ruleset.schemas?.[part] ?? NOTHING;
  const counters = Object.entries(ruleset.counters ?? {});
  return z.object(
    Object.fromEntries(
      counters.map(([name, { description }]) => [
        name,
        z.number().optional().describe(description),
      ]),
    ),
  );
}

/** Validates one ruleset's share of an owner's `rules`. */
export function readPart(
  ruleset: Ruleset,
  part: RulePart,
  written: unknown,
  ownerPath: Path,
): Validated<unknown> {
  return validate(schemaOf(ruleset, part), written ?? {}, [...ownerPath, "rules", ruleset.meta.id]);
}

/** Everything in a scene that has a `rules` key. */
export function ruleHolders(scene: Scene): RuleHolder[] {
  const holders: RuleHolder[] = [];
  const add = (part: RulePart, owner: RuleHolder["owner"] | undefined, ...path: Path): void => {
    if (owner?.rules) holders.push({ part, owner, path });
  };
  const addFigure = (figure: SceneFigure | undefined, ...path: Path): void => {
    add("figure", figure, ...path);
    add("counters", figure?.state, ...path, "state");
  };
  add("options", scene);
  add("throw", scene.throw, "throw");
  for (const [i, figure] of scene.figures?.entries() ?? []) addFigure(figure, "figures", i);
  scene.walls?.forEach((wall, i) => {
    if (wall.rules) add("wall", wall, "walls", i);
  });
  for (const [i, action] of scene.actions?.entries() ?? []) {
    add("throw", action.throw, "actions", i, "throw");
    addFigure(action.add, "actions", i, "add");
    add("counters", action.set?.state, "actions", i, "set", "state");
  }
  return holders;
}

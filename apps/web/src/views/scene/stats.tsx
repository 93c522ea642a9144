import type { Ruleset, Scene } from "@lobber/core";
import { own } from "@lobber/core/json";
import { type RulePart, rulesetFields } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../../forms/schema-form.js";

export type Setter = (path: readonly string[], value: unknown) => void;

interface Props {
  readonly ruleset: Ruleset;
  readonly part: RulePart;
  /** The figure, wall or throw whose `rules` are shown. The paths of changes start there. */
  readonly holder: Pick<Scene, "rules"> | undefined;
  readonly onChange: Setter;
}

/** What a ruleset takes at one level of the scene. */
export function Stats({ ruleset, part, holder, onChange }: Props): ComponentChildren {
  const { id, title } = ruleset.meta;
  const fields = rulesetFields(ruleset, part);
  if (fields.length === 0) return null;
  return (
    <>
      <h3>Under {title}</h3>
      <SchemaForm
        key={id}
        fields={fields}
        value={own(holder?.rules, id)}
        onChange={(path, value) => onChange(["rules", id, ...path], value)}
      />
    </>
  );
}

import { z } from "@lobber/core";
import { own, withValue } from "@lobber/core/json";
import { fieldsOf } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { OptionsForm } from "../forms/options-form.js";
import { SchemaForm } from "../forms/schema-form.js";
import type { Variant } from "../game/compare-choices.js";
import { shelf } from "../rulesets/shelf.js";
import { table, update } from "../state/document.js";
import { config, edit, scene, written } from "../state/store.js";
import { Dialog } from "./controls.js";

interface Props {
  readonly ruleset: string;
  readonly option?: string | undefined;
  readonly variant?: number | undefined;
}

const NAME = fieldsOf(z.object({ name: z.string().describe("What the comparison calls it") }));

const variantAt = (index: number): Variant | undefined => table.value.compare?.variants?.[index];

function changeVariant(index: number, path: readonly string[], value: unknown): void {
  const { compare } = table.value;
  const next = withValue(variantAt(index), path, value) as Variant;
  const variants = compare?.variants?.with(index, { ...next, options: next.options ?? {} });
  update({ compare: { ...compare, variants } });
}

/** A ruleset's options for this scene, or for one of the variants that are compared. */
export function OptionsDialog({ ruleset: id, option, variant: index }: Props): ComponentChildren {
  const ruleset = shelf.value.rulesets.find(({ meta }) => meta.id === id);
  // Undo, or another tab, may have taken either away.
  if (ruleset === undefined || (index !== undefined && variantAt(index) === undefined))
    return <Dialog title="Options">These rules are no longer on the table.</Dialog>;

  const { title, summary } = ruleset.meta;
  if (index === undefined)
    return (
      <Dialog title={`${title}: options`}>
        {summary && <p class="aside">{summary}</p>}
        <OptionsForm
          ruleset={ruleset}
          option={option}
          given={() => own(written.value.rules, id)}
          inherited={{ options: own(config.value.rules, id), from: "the config" }}
          onChange={(path, value) => edit({ type: "set", path: ["rules", id, ...path], value })}
        />
      </Dialog>
    );

  const rename = (path: readonly string[], name: unknown): void => {
    if (name === undefined) throw new Error("a variant needs a name");
    changeVariant(index, path, name);
  };
  return (
    <Dialog title={`${title}: a variant`}>
      <SchemaForm fields={NAME} value={variantAt(index)} onChange={rename} />
      <OptionsForm
        ruleset={ruleset}
        option={option}
        given={() => variantAt(index)?.options}
        inherited={{ options: own(scene.value.rules, id), from: "the table" }}
        onChange={(path, value) => changeVariant(index, ["options", ...path], value)}
      />
    </Dialog>
  );
}

import { z } from "@lobber/core";
import { overlay, own } from "@lobber/core/json";
import { fieldsOf, readPart, rulesetFields, rulesOf } from "@lobber/core/plugins";
import { grenadesOf } from "@lobber/core/runner";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../forms/schema-form.js";
import type { Variant } from "../game/compare-choices.js";
import { withValue } from "../game/with-value.js";
import { plainWords } from "../plain-words.js";
import { shelf } from "../rulesets/shelf.js";
import { table, update } from "../state/document.js";
import { edit, scene } from "../state/store.js";
import { Dialog } from "./controls.js";

interface Props {
  readonly ruleset: string;
  readonly option?: string | undefined;
  readonly variant?: number | undefined;
}

const NAME = fieldsOf(z.object({ name: z.string().describe("What the comparison calls it") }));

const variantAt = (index: number | undefined): Variant | undefined =>
  index === undefined ? undefined : table.value.compare?.variants?.[index];

function changeVariant(index: number, next: Variant): void {
  const { compare } = table.value;
  update({ compare: { ...compare, variants: compare?.variants?.with(index, next) } });
}

/** A ruleset's options for this scene, or for one of the variants that are compared. */
export function OptionsDialog({ ruleset: id, option, variant: index }: Props): ComponentChildren {
  const ruleset = shelf.value.rulesets.find(({ meta }) => meta.id === id);
  const variant = variantAt(index);
  // Undo, or another tab, may have taken either away.
  if (ruleset === undefined || (index !== undefined && variant === undefined))
    return <Dialog title="Options">These rules are no longer on the table.</Dialog>;

  const { title, summary, source, rulings = [], assumptions = [] } = ruleset.meta;
  const fields = rulesetFields(ruleset, "options");
  const under = (changed: Variant | undefined): unknown =>
    overlay(own(scene.value.rules, id), changed?.options ?? {});
  const set = (path: readonly string[], value: unknown): void => {
    const before = variantAt(index);
    if (index === undefined || before === undefined) {
      edit({ type: "set", path: ["rules", id, ...path], value });
      return;
    }
    const next = { ...before, options: withValue(before.options, path, value) };
    readPart(ruleset, "options", under(next), []);
    changeVariant(index, next);
  };
  const rename = (_: unknown, name: unknown): void => {
    const before = variantAt(index);
    if (name === undefined) throw new Error("a variant needs a name");
    if (index !== undefined && before) changeVariant(index, { ...before, name: String(name) });
  };
  return (
    <Dialog title={`${title}: ${variant ? "a variant" : "options"}`}>
      {variant ? (
        <SchemaForm fields={NAME} value={variant} onChange={rename} />
      ) : (
        summary && <p class="aside">{plainWords(summary)}</p>
      )}
      {fields.length === 0 && <p>This ruleset has no options.</p>}
      <SchemaForm
        fields={fields}
        value={under(variant)}
        goTo={option?.split(".")}
        assumed={assumptions.flatMap((one) => (one.option ? [one.option.split(".")] : []))}
        suggestions={{ catalogue: Object.keys(grenadesOf(rulesOf(ruleset))) }}
        onChange={set}
      />
      {rulings.length > 0 && (
        <details class="group">
          <summary>Rulings, where the source is silent</summary>
          <ul class="aside">
            {rulings.map(({ text }) => (
              <li key={text}>{plainWords(text)}</li>
            ))}
          </ul>
        </details>
      )}
      <p class="aside">Source: {source}</p>
    </Dialog>
  );
}

import { grenadesOf, overlay, own, readPart, rulesetFields, rulesOf } from "@lobber/core/internal";
import type { ComponentChildren } from "preact";
import { SchemaForm } from "../forms/schema-form.js";
import { withValue } from "../game/with-value.js";
import { variants } from "../odds/jobs.js";
import { plainWords } from "../plain-words.js";
import { rulesetNamed } from "../rulesets/load.js";
import { shelf } from "../rulesets/shelf.js";
import { edit, scene } from "../state/store.js";
import { Dialog } from "./controls.js";

interface Props {
  readonly ruleset: string;
  readonly option?: string | undefined;
  readonly isVariant?: boolean;
}

/** A ruleset's options for this scene, or for the variant that is compared with it. */
export function OptionsDialog({ ruleset: id, option, isVariant }: Props): ComponentChildren {
  const ruleset = rulesetNamed(shelf.value.rulesets, id);
  const { title, summary, source, rulings = [], assumptions = [] } = ruleset.meta;
  const fields = rulesetFields(ruleset, "options");
  const usual = own(scene.value.rules, id);
  const under = (all: typeof variants.value): unknown => overlay(usual, own(all, id) ?? {});

  const set = (path: readonly string[], value: unknown): void => {
    if (isVariant) {
      const next = withValue(variants.value, [id, ...path], value);
      readPart(ruleset, "options", under(next), []);
      variants.value = next;
    } else edit({ type: "set", path: ["rules", id, ...path], value });
  };
  return (
    <Dialog title={`${title}: ${isVariant ? "the variant" : "options"}`}>
      {summary && !isVariant && <p class="aside">{summary}</p>}
      {fields.length === 0 && <p>This ruleset has no options.</p>}
      <SchemaForm
        fields={fields}
        value={isVariant ? under(variants.value) : usual}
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

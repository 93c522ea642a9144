import type { Assumption } from "@lobber/core";
import { type Field, isFields, own, rulesetFields } from "@lobber/core/internal";
import type { ComponentChildren } from "preact";
import { isStandIn, partsOf } from "../forms/schema-form.js";
import { labelOf, labelOfPath, plainWords, valueInWords } from "../plain-words.js";
import { rulesetNamed } from "../rulesets/load.js";
import { shelf } from "../rulesets/shelf.js";
import { dialog } from "../state/screen.js";
import { ground } from "../state/store.js";

interface Props {
  readonly ruleset: string;
  readonly assumptions: readonly Assumption[];
  /** Its index, if the numbers are those of a variant in the comparison. */
  readonly variant?: number | undefined;
}

function replacing({ ruleset, variant }: Props, option: string): () => void {
  return () => {
    dialog.value = { kind: "options", ruleset, option, variant };
  };
}

/** An assumption's text gives all its values, so once some are replaced, the rest are listed instead. */
function wordsFor({ text, option }: Assumption, { ruleset }: Props): string {
  const keys = option?.split(".") ?? [];
  let fields: Field[] = rulesetFields(rulesetNamed(shelf.value.rulesets, ruleset), "options");
  let given = own(ground.value.rules, ruleset);
  const partOfGiven = (key: string): unknown => (isFields(given) ? own(given, key) : undefined);
  for (const key of keys) {
    fields = fields.filter((field) => field.key === key).flatMap(partsOf);
    given = partOfGiven(key);
  }
  const left = fields.filter((field) => isStandIn(field) && partOfGiven(field.key) === undefined);
  if (keys.length === 0 || given === undefined || left.length === 0) return plainWords(text);
  const values = Object.fromEntries(left.map((field) => [field.key, field.default]));
  return `Part of “${labelOfPath(keys)}” is replaced. Still assumed: ${valueInWords(values)}.`;
}

/** The stand-in rules that some numbers lean on, each with the way to its option. */
export function Assumptions(props: Props): ComponentChildren {
  if (props.assumptions.length === 0) return null;
  const worded = new Map(props.assumptions.map((one) => [wordsFor(one, props), one.option]));
  return (
    <ul class="assumptions" aria-label="Assumed rules">
      {[...worded].map(([words, option]) => (
        <li key={words}>
          <b>* Assumed:</b> {words}{" "}
          {option && (
            <button
              type="button"
              class="link"
              aria-label={`Replace ${labelOfPath(option.split("."))}`}
              onClick={replacing(props, option)}
            >
              Replace
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** The same in a line, by the names of their options. */
export function BriefAssumptions(props: Props): ComponentChildren {
  if (props.assumptions.length === 0) return null;
  const firsts = props.assumptions.filter(
    ({ option }, i, all) => !option || all.findIndex((other) => other.option === option) === i,
  );
  return (
    <p class="assumptions brief">
      <b>* Assumed:</b>
      {firsts.map(({ id, text, option }) =>
        option ? (
          <button
            key={id}
            type="button"
            title={plainWords(text)}
            onClick={replacing(props, option)}
          >
            {labelOfPath(option.split("."))}
          </button>
        ) : (
          <span key={id} title={plainWords(text)}>
            {labelOf(id)}
          </span>
        ),
      )}
    </p>
  );
}

import type { Assumption } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { labelOf, labelOfPath } from "../forms/labels.js";
import { Prose } from "../forms/prose.js";
import { dialog } from "../state/screen.js";

interface Props {
  readonly ruleset: string;
  readonly assumptions: readonly Assumption[];
  /** Its index, if the numbers are those of a variant in the comparison. */
  readonly variant?: number | undefined;
  /** Opens the options at a dotted key, if they are not the table's. */
  readonly onReplace?: (option: string) => void;
}

function replacing({ ruleset, variant, onReplace }: Props, option: string): () => void {
  return () => {
    if (onReplace) onReplace(option);
    else dialog.value = { kind: "options", ruleset, option, variant };
  };
}

/** The stand-in rules that some numbers lean on, each with the way to its option. */
export function Assumptions(props: Props): ComponentChildren {
  if (props.assumptions.length === 0) return null;
  const worded = new Map(props.assumptions.map((one) => [one.text, one.option]));
  return (
    <ul class="assumptions" aria-label="Assumed rules">
      {[...worded].map(([words, option]) => (
        <li key={words}>
          <b>* Assumed:</b> <Prose text={words} />{" "}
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
          <button key={id} type="button" title={text} onClick={replacing(props, option)}>
            {labelOfPath(option.split("."))}
          </button>
        ) : (
          <span key={id} title={text}>
            {labelOf(id)}
          </span>
        ),
      )}
    </p>
  );
}

import type { Assumption } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { labelOf } from "../forms/field-input.js";
import { dialog } from "../state/screen.js";

interface Props {
  readonly ruleset: string;
  readonly assumptions: readonly Assumption[];
  readonly isVariant?: boolean;
}

function replacing({ ruleset, isVariant }: Props, option: string): () => void {
  return () => {
    dialog.value = { kind: "options", ruleset, option, isVariant };
  };
}

/** The stand-in rules that some numbers lean on, each with the way to its option. */
export function Assumptions(props: Props): ComponentChildren {
  if (props.assumptions.length === 0) return null;
  return (
    <ul class="assumptions" aria-label="Assumed rules">
      {props.assumptions.map(({ id, text, option }) => (
        <li key={id}>
          <b>* Assumed:</b> {text}{" "}
          {option && (
            <button
              type="button"
              class="link"
              aria-label={`Replace ${option}`}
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
            {labelOf(option)}
          </button>
        ) : (
          <span key={id} title={text}>
            {id}
          </span>
        ),
      )}
    </p>
  );
}

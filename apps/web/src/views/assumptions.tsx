import type { Assumption } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { dialog } from "../state/screen.js";

interface Props {
  readonly ruleset: string;
  readonly assumptions: readonly Assumption[];
  readonly isVariant?: boolean;
}

/** The stand-in rules that some numbers lean on, each with the way to its option. */
export function Assumptions({ ruleset, assumptions, isVariant }: Props): ComponentChildren {
  if (assumptions.length === 0) return null;
  const replace = (option: string) => (): void => {
    dialog.value = { kind: "options", ruleset, option, isVariant };
  };
  return (
    <ul class="assumptions" aria-label="Assumed rules">
      {assumptions.map(({ id, text, option }) => (
        <li key={id}>
          <b>* Assumed:</b> {text}{" "}
          {option && (
            <button
              type="button"
              class="link"
              aria-label={`Replace ${option}`}
              onClick={replace(option)}
            >
              Replace
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

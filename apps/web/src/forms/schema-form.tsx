import { type Field, fieldsOf, isFields, own } from "@lobber/core/internal";
import type { ComponentChildren } from "preact";
import { labelOf, plainWords } from "../plain-words.js";
import { DraftedField } from "./drafted-field.js";

interface Props {
  readonly fields: readonly Field[];
  /** As written: a key that is missing has its default. */
  readonly value: unknown;
  /** Undefined goes back to the default. It throws to turn a value down. */
  readonly onChange: (path: readonly string[], value: unknown) => void;
  /** The keys that lead to the field to show and focus. */
  readonly goTo?: readonly string[] | undefined;
  /** The keys that lead to each field or group whose defaults are assumed. */
  readonly assumed?: readonly (readonly string[])[];
  /** Names to offer in a field, by its key. */
  readonly suggestions?: Readonly<Record<string, readonly string[]>>;
}

/** The fields of a group that is always there, each of which can be set alone. Otherwise none. */
export function partsOf({ schema, default: usual }: Field): Field[] {
  if (schema.type !== "object" || schema.required?.length || !isFields(usual)) return [];
  return fieldsOf(schema).map((one) => ({ ...one, default: own(usual, one.key) ?? one.default }));
}

/** A form for any schema. A group of keys folds away. */
export function SchemaForm(props: Props): ComponentChildren {
  const { fields, value, onChange, goTo, assumed = [], suggestions } = props;
  return (
    <div class="form">
      {fields.map((field, i) => {
        const { key, description } = field;
        const given = isFields(value) ? own(value, key) : undefined;
        // A path that ends at a group goes on to the group's first field.
        const isSought = goTo !== undefined && (goTo[0] === key || (goTo.length === 0 && i === 0));
        const assumedHere = assumed.filter(([first = key]) => first === key);
        const parts = partsOf(field);
        if (parts.length === 0)
          return (
            <DraftedField
              key={key}
              field={field}
              value={given}
              isSought={isSought}
              isAssumed={assumedHere.length > 0 && isStandIn(field)}
              suggestions={own(suggestions, key)}
              onChange={(next) => onChange([key], next)}
            />
          );
        return (
          <details key={key} class="group" open={isSought || undefined}>
            <summary>
              <span>
                {labelOf(key)}
                <small>{plainWords(description)}</small>
              </span>
            </summary>
            <SchemaForm
              fields={parts}
              value={given}
              goTo={isSought ? goTo.slice(1) : undefined}
              assumed={assumedHere.map((path) => path.slice(1))}
              onChange={(path, next) => onChange([key, ...path], next)}
            />
          </details>
        );
      })}
    </div>
  );
}

/** A table that starts empty has no value to confirm. */
function isStandIn({ default: usual }: Field): boolean {
  return usual !== undefined && !(isFields(usual) && Object.keys(usual).length === 0);
}

import { type Field, fieldsOf, isFields, own } from "@lobber/core/internal";
import type { ComponentChildren } from "preact";
import { FieldInput, labelOf } from "./field-input.js";

interface Props {
  readonly fields: readonly Field[];
  /** As written: a key that is missing has its default. */
  readonly value: unknown;
  /** Undefined goes back to the default. It throws to turn a value down. */
  readonly onChange: (path: readonly string[], value: unknown) => void;
  /** The keys that lead to the field to show and focus. */
  readonly goTo?: readonly string[] | undefined;
}

/** A form for any schema. A group of keys folds away; whatever has no simple control is typed. */
export function SchemaForm({ fields, value, onChange, goTo }: Props): ComponentChildren {
  return (
    <div class="form">
      {fields.map((field, i) => {
        const { key, schema, description } = field;
        const given = isFields(value) ? own(value, key) : undefined;
        // A path that ends at a group goes on to the group's first field.
        const isSought = goTo !== undefined && (goTo[0] === key || (goTo.length === 0 && i === 0));
        if (schema.type !== "object" || Object.keys(schema.properties ?? {}).length === 0)
          return (
            <FieldInput
              key={key}
              field={field}
              value={given}
              isSought={isSought}
              onChange={(next) => onChange([key], next)}
            />
          );
        const inherited = isFields(field.default) ? field.default : {};
        const inner = fieldsOf(schema).map((one) => ({
          ...one,
          default: own(inherited, one.key) ?? one.default,
        }));
        return (
          <details key={key} class="group" open={isSought || undefined}>
            <summary>
              <span>
                {labelOf(key)}
                <small>{description}</small>
              </span>
            </summary>
            <SchemaForm
              fields={inner}
              value={given}
              goTo={isSought ? goTo.slice(1) : undefined}
              onChange={(path, next) => onChange([key, ...path], next)}
            />
          </details>
        );
      })}
    </div>
  );
}

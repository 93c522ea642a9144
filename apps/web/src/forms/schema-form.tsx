import { isFields, own } from "@lobber/core/json";
import { type Field, fieldsOf } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DraftedField } from "./drafted-field.js";
import { labelOf } from "./labels.js";
import { Prose } from "./prose.js";
import { nameOf } from "./shape.js";

interface Props {
  readonly fields: readonly Field[];
  /** As written: a key that is missing has its default. */
  readonly value: unknown;
  /** Undefined goes back to the default. It throws to turn a value down. */
  readonly onChange: (path: readonly string[], value: unknown) => void;
  /** The keys that lead to the field to show and focus. */
  readonly goTo?: readonly string[] | undefined;
  /** The keys that lead to the group that the fields are in. `value` and all paths start above it. */
  readonly within?: readonly string[];
  /** The dotted keys of fields that are shown elsewhere. */
  readonly except?: readonly string[];
  /** What to put under a field's description. */
  readonly note?: (field: Field, path: readonly string[]) => ComponentChildren;
  /** Names to offer in a field, by its key. */
  readonly suggestions?: Readonly<Record<string, readonly string[]>>;
}

/** The fields of a group that is always there, each of which can be set alone. Otherwise none. */
export function partsOf({ schema, default: usual }: Field): Field[] {
  if (schema.overrides) return overriding(schema.overrides);
  if (schema.type !== "object" || schema.required?.length || !isFields(usual)) return [];
  return fieldsOf(schema).map((one) => ({ ...one, default: own(usual, one.key) ?? one.default }));
}

/** A field for each value of a ruleset file, which a house rule can override. Steps go by number. */
function overriding(written: object): Field[] {
  return Object.entries(written).flatMap(([key, value]: [string, unknown]) => {
    if (value === undefined || value === null || PROSE.includes(key)) return [];
    const title = Array.isArray(written) ? stepName(Number(key), value) : undefined;
    const kind = typeof value === "boolean" ? { type: "boolean" as const } : {};
    const isGroup = typeof value === "object";
    const schema = { title, ...(isGroup ? { overrides: value } : kind) };
    return { key, description: "", values: "", default: isGroup ? {} : value, schema };
  });
}

const PROSE = ["name", "about", "note"];

function stepName(index: number, step: unknown): string {
  const name = isFields(step) ? (step.name ?? labelOf(Object.keys(step)[0] ?? "")) : "";
  return `${index + 1}. ${name}`;
}

export const valueAt = (holder: unknown, path: readonly string[]): unknown =>
  path.reduce((outer, key) => (isFields(outer) ? own(outer, key) : undefined), holder);

/** A form for any schema. A group of keys folds away. */
export function SchemaForm(props: Props): ComponentChildren {
  const { fields, value, onChange, goTo, within = [], except, note, suggestions } = props;
  return (
    <div class="form">
      {fields.map((field, i) => {
        const { key } = field;
        const path = [...within, key];
        if (except?.includes(path.join("."))) return null;
        // A path that ends at a group goes on to the group's first field.
        const isSought = goTo !== undefined && (goTo[0] === key || (goTo.length === 0 && i === 0));
        const parts = partsOf(field);
        return parts.length === 0 ? (
          <DraftedField
            key={key}
            field={field}
            value={valueAt(value, path)}
            isSought={isSought}
            suggestions={own(suggestions, path.join("."))}
            onChange={(next) => onChange(path, next)}
          >
            {note?.(field, path)}
          </DraftedField>
        ) : (
          <Fold key={key} name={nameOf(field)} about={field.description} isSought={isSought}>
            <SchemaForm
              {...props}
              fields={parts}
              within={path}
              goTo={isSought ? goTo.slice(1) : undefined}
            />
          </Fold>
        );
      })}
    </div>
  );
}

/** A ruleset file has hundreds of values, so a group's fields are drawn only once it is opened. */
export function Fold(props: {
  name: string;
  about?: string;
  isSought?: boolean;
  children: ComponentChildren;
}): ComponentChildren {
  const { name, about = "", isSought, children } = props;
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details class="group" open={isSought || undefined} onToggle={() => setWasOpened(true)}>
      <summary>
        <span>
          {name}
          <small>
            <Prose text={about} />
          </small>
        </span>
      </summary>
      {(wasOpened || isSought) && children}
    </details>
  );
}

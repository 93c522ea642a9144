import { isFields, own } from "@lobber/core/json";
import { type Field, fieldsOf } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { labelOf, plainWords } from "../plain-words.js";
import { DraftedField } from "./drafted-field.js";
import { nameOf } from "./shape.js";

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

/** A form for any schema. A group of keys folds away. */
export function SchemaForm(props: Props): ComponentChildren {
  const { fields, value, onChange, goTo, assumed = [], suggestions } = props;
  return (
    <div class="form">
      {fields.map((field, i) => {
        const { key } = field;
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
          <Fold key={key} field={field} isSought={isSought}>
            <SchemaForm
              fields={parts}
              value={given}
              goTo={isSought ? goTo.slice(1) : undefined}
              assumed={assumedHere.map((path) => path.slice(1))}
              onChange={(path, next) => onChange([key, ...path], next)}
            />
          </Fold>
        );
      })}
    </div>
  );
}

/** A ruleset file has hundreds of values, so a group's fields are drawn only once it is opened. */
function Fold(props: {
  field: Field;
  isSought: boolean;
  children: ComponentChildren;
}): ComponentChildren {
  const { field, isSought, children } = props;
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details class="group" open={isSought || undefined} onToggle={() => setWasOpened(true)}>
      <summary>
        <span>
          {nameOf(field)}
          <small>{plainWords(field.description)}</small>
        </span>
      </summary>
      {(wasOpened || isSought) && children}
    </details>
  );
}

/** A table that starts empty has no value to confirm. */
function isStandIn({ default: usual }: Field): boolean {
  return usual !== undefined && !(isFields(usual) && Object.keys(usual).length === 0);
}

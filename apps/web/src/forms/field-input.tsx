import {
  type Field,
  type JsonSchema,
  readDocument,
  readNumber,
  sameValue,
} from "@lobber/core/internal";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { asSentence, causeOf } from "../problem.js";

/** "hitLocations" as "Hit locations", and "st" as "ST". */
export function labelOf(key: string): string {
  if (key.length <= 2 && !["at", "to", "by"].includes(key)) return key.toUpperCase();
  const words = key.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

interface Props {
  readonly field: Field;
  readonly value: unknown;
  readonly isSought: boolean;
  readonly onChange: (value: unknown) => void;
}

export function FieldInput({ field, value, isSought, onChange }: Props): ComponentChildren {
  const id = useId();
  const row = useRef<HTMLDivElement>(null);
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    if (!isSought) return;
    row.current
      ?.querySelector<HTMLElement>("input, select, textarea")
      ?.focus({ preventScroll: true });
    row.current?.scrollIntoView({ block: "center" });
  }, [isSought]);
  useEffect(() => {
    setDraft(undefined);
    setProblem(undefined);
  }, [value]);

  const submit = (read: () => unknown): void => {
    try {
      onChange(read());
      setDraft(undefined);
      setProblem(undefined);
    } catch (error) {
      setProblem(asSentence(causeOf(error)));
    }
  };
  const { schema } = field;
  const choices = choicesOf(field);
  const isSimple = ["string", "integer", "number"].includes(String(schema.type));
  const text = draft ?? textOf(value);
  const isWide =
    !choices &&
    schema.type !== "boolean" &&
    (text.length > 14 || (!isSimple && textOf(field.default).length > 14));
  const shared = { id, "aria-describedby": `${id}-about`, "aria-invalid": problem !== undefined };

  return (
    <div
      ref={row}
      class={`field${isSought ? " sought" : ""}${isWide && draft === undefined ? " wide" : ""}`}
    >
      <div>
        <label for={id}>{labelOf(field.key)}</label>
        <small id={`${id}-about`}>
          {field.description}
          {!isSimple && !choices && schema.type !== "boolean" && `. Takes ${field.values}`}
        </small>
      </div>
      {choices ? (
        <select
          {...shared}
          value={String(choices.findIndex((choice) => sameValue(choice, value ?? field.default)))}
          onChange={({ currentTarget }) => submit(() => choices[Number(currentTarget.value)])}
        >
          {choices.map((choice, i) => (
            <option key={String(choice)} value={String(i)}>
              {choice === undefined
                ? "(not set)"
                : typeof choice === "boolean"
                  ? choice
                    ? "yes"
                    : "no"
                  : String(choice)}
            </option>
          ))}
        </select>
      ) : schema.type === "boolean" ? (
        <input
          {...shared}
          type="checkbox"
          checked={Boolean(value ?? field.default)}
          onChange={({ currentTarget }) => submit(() => currentTarget.checked)}
        />
      ) : (
        <input
          {...shared}
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          inputMode={(schema.minimum ?? -1) >= 0 ? "decimal" : "text"}
          value={text}
          placeholder={textOf(field.default)}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          onChange={({ currentTarget }) => submit(() => valueIn(currentTarget.value, schema))}
        />
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/** Every value that a field takes, if they can be listed. With no default, it may also be unset. */
function choicesOf({ schema, default: usual }: Field): unknown[] | undefined {
  if (schema.type === "boolean" && usual !== undefined) return undefined;
  const listed = (one: JsonSchema): unknown[] | undefined =>
    one.enum ??
    (one.const === undefined ? (one.type === "boolean" ? [true, false] : undefined) : [one.const]);
  const lists = (schema.anyOf ?? schema.oneOf ?? [schema]).map(listed);
  if (lists.includes(undefined)) return undefined;
  return [...(usual === undefined ? [undefined] : []), ...lists.flat()];
}

function textOf(value: unknown): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  return JSON.stringify(value, null, 1)
    .replace(/\n */g, " ")
    .replace(/(?<=\[) | (?=\])/g, "");
}

/** Typed as it would be in a scene file. */
function valueIn(typed: string, schema: JsonSchema): unknown {
  const text = typed.trim();
  if (text === "") return undefined;
  if (schema.type === "string") return text;
  return readNumber(text) ?? readDocument(text, "this value").value;
}

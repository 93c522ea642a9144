import { isFields, own } from "@lobber/core/json";
import type { ComponentChildren } from "preact";
import { type Group, nameOf, type Shape, type Single, shapesOf } from "./shape.js";
import { type Naming, SingleInput } from "./single-input.js";
import { partOf, type Slot } from "./slot.js";

/** The slot of one key of a group. A group with nothing left in it is no value, unless it `stays`. */
export function keySlot(group: Group, whole: Slot, key: string, stays = false): Slot {
  const { shorthand, fields } = group;
  const { value, usual } = whole;
  const given = isFields(value) ? value : shorthand && value ? { [shorthand]: value } : {};
  const joined = (part: unknown): unknown => {
    const entries = Object.entries({ ...given, [key]: part }).filter(
      ([, one]) => one !== undefined,
    );
    const [first] = entries;
    if (first === undefined) return stays ? {} : undefined;
    return entries.length === 1 && first[0] === shorthand ? first[1] : Object.fromEntries(entries);
  };
  return {
    ...partOf(whole, key, own(given, key), joined),
    usual:
      (isFields(usual) ? own(usual, key) : undefined) ??
      fields.find((field) => field.key === key)?.default,
    suggestions: key === fields[0]?.key ? whole.suggestions : undefined,
  };
}

interface Props {
  readonly shape: Shape;
  readonly slot: Slot;
  /** What the whole is called. Each control adds the name of its part. */
  readonly name: string;
  readonly naming?: Naming;
}

/** The controls of a value that fits on one line: a number, a point, or a modifier. */
export function InlineInputs({ shape, slot, name, naming }: Props): ComponentChildren {
  if (shape.kind === "single")
    return <SingleInput shape={shape} slot={slot} naming={naming ?? { "aria-label": name }} />;
  if (shape.kind === "tuple") return <TupleInputs parts={shape.parts} slot={slot} name={name} />;
  if (shape.kind !== "group") return null;
  return shape.fields.map((field) => (
    <div key={field.key} class="part" title={field.description}>
      <small aria-hidden="true">{nameOf(field)}</small>
      <InlineInputs
        shape={shapesOf(field.schema, undefined)[0]}
        slot={keySlot(shape, slot, field.key)}
        name={`${name}: ${nameOf(field)}`}
      />
    </div>
  ));
}

function TupleInputs(props: {
  parts: readonly Single[];
  slot: Slot;
  name: string;
}): ComponentChildren {
  const { parts, slot, name } = props;
  const shown = slot.value ?? slot.usual;
  const values = parts.map((_, i): unknown => (Array.isArray(shown) ? shown[i] : undefined));
  const joined = (i: number, part: unknown): unknown => {
    const next = values.with(i, part);
    // Null holds a place, so that a point with one number is turned down for the other.
    return next.every((one) => (one ?? null) === null) ? undefined : next.map((one) => one ?? null);
  };
  return parts.map((shape, i) => {
    const part = parts.length === 2 ? "xy"[i] : i + 1;
    return (
      <div key={i} class="part">
        <small aria-hidden="true">{part}</small>
        <SingleInput
          shape={shape}
          slot={partOf(slot, i, values[i] ?? undefined, (one) => joined(i, one))}
          naming={{ "aria-label": `${name}: ${part}` }}
        />
      </div>
    );
  });
}

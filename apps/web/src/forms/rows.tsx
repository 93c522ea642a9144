// A row holds lists, tables and groups, and they hold rows, so all four are in one file.
import { isFields, own } from "@lobber/core/json";
import type { JsonSchema } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../views/icon.js";
import { InlineInputs, keySlot } from "./inline-inputs.js";
import { labelOf } from "./labels.js";
import { AddChoice, NewEntry } from "./new-entry.js";
import { Prose } from "./prose.js";
import { fits, type Group, isInline, nameOf, type Shape, shapesOf } from "./shape.js";
import { partOf, type Slot } from "./slot.js";

interface RowProps {
  readonly label: string;
  readonly about?: string;
  readonly schema: JsonSchema;
  readonly slot: Slot;
  /** Small buttons, to go under the description. */
  readonly children?: ComponentChildren;
  /** Given for an entry of a list or table, which is there until it is removed. */
  readonly onRemove?: (() => void) | undefined;
}

const SHAPE_NAMES: Readonly<Record<Shape["kind"], string>> = {
  single: "One value",
  tuple: "A point",
  list: "A list",
  set: "Several",
  group: "In detail",
  table: "A table",
};

/** Longer text gets the whole width of the form. */
const LONG_TEXT = 14;

/** One named value, with the controls that its schema calls for. */
export function Row(props: RowProps): ComponentChildren {
  const { label, about = "", schema, slot, children, onRemove } = props;
  const id = useId();
  const [picked, pick] = useState<Shape["kind"]>();
  const [isLong] = useState(
    [slot.value, slot.usual].some((text) => typeof text === "string" && text.length > LONG_TEXT),
  );
  const shapes = shapesOf(schema, slot.value);
  const shape =
    shapes.find((one) => fits(one, slot.value)) ??
    shapes.find(({ kind }) => kind === picked) ??
    shapes.find((one) => fits(one, slot.usual)) ??
    shapes[0];
  const fitted = { ...slot, usual: fits(shape, slot.usual) ? slot.usual : undefined };
  const isBeside = shape.kind === "single" || shape.kind === "tuple";
  const isOptionalGroup =
    shape.kind === "group" && shapes.length === 1 && !onRemove && slot.usual === undefined;
  const isAbsent = isOptionalGroup && slot.value === undefined;
  const remove = isOptionalGroup && !isAbsent ? () => slot.choose(undefined) : onRemove;
  const Name = shape.kind === "single" ? "label" : "b";
  const switchTo = (kind: Shape["kind"]): void => {
    pick(kind);
    if (slot.value !== undefined) slot.choose(undefined);
  };

  return (
    <div class={isLong && isBeside ? "field wide" : "field"}>
      <div>
        <Name for={shape.kind === "single" ? id : undefined}>{label}</Name>
        <small id={`${id}-about`}>
          <Prose text={about} />
        </small>
        <span class="ways">
          {shapes
            .filter((other) => other !== shape)
            .map(({ kind }) => (
              <Way key={kind} text={SHAPE_NAMES[kind]} of={label} onClick={() => switchTo(kind)} />
            ))}
          {children}
        </span>
      </div>
      <div class={`inputs ${shape.kind}`}>
        {isBeside && (
          <InlineInputs
            shape={shape}
            slot={fitted}
            name={label}
            naming={{ id, "aria-describedby": `${id}-about` }}
          />
        )}
        {isAbsent && (
          <button type="button" aria-label={`Add ${label}`} onClick={() => slot.choose({})}>
            Add
          </button>
        )}
        {remove && <IconButton icon="close" label={`Remove ${label}`} onClick={remove} />}
      </div>
      {shape.kind === "list" && <List {...shape} label={label} slot={fitted} />}
      {shape.kind === "set" && <NameSet {...shape} label={label} slot={fitted} />}
      {shape.kind === "table" && <Table {...shape} label={label} slot={fitted} />}
      {shape.kind === "group" && !isAbsent && (
        <Keys group={shape} label={label} slot={fitted} stays={remove !== undefined} />
      )}
      <Problem slot={slot} isWhole={isBeside || isAbsent} />
    </div>
  );
}

export function Way(props: { text: string; of: string; onClick: () => void }): ComponentChildren {
  const { text, of, onClick } = props;
  return (
    <button type="button" class="link" aria-label={`${of}: ${text}`} onClick={onClick}>
      {text}
    </button>
  );
}

/** A fault in a part is shown by that part's row, unless the whole is on one line. */
function Problem({ slot, isWhole }: { slot: Slot; isWhole: boolean }): ComponentChildren {
  const { fault } = slot;
  if (fault === undefined || (fault.path.length > 0 && !isWhole)) return null;
  return (
    <p class="problem" role="alert">
      {fault.text}
    </p>
  );
}

/** Holds rows, and puts the cursor in one that is about to be added. */
function useRows() {
  const holder = useRef<HTMLDivElement>(null);
  const wanted = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (wanted.current === undefined) return;
    holder.current?.children[wanted.current]?.querySelector<HTMLElement>("input, select")?.focus();
    wanted.current = undefined;
  });
  const focusRow = (index: number): void => {
    wanted.current = index;
  };
  return [holder, focusRow] as const;
}

function List(props: {
  label: string;
  item: JsonSchema;
  most: number;
  slot: Slot;
}): ComponentChildren {
  const { label, item, most, slot } = props;
  const [holder, focusRow] = useRows();
  const items = (slot.value ?? slot.usual ?? []) as unknown[];
  const add = (): void => {
    const filled = items.at(-1) === undefined ? items.slice(0, -1) : items;
    focusRow(filled.length);
    slot.type([...filled, undefined]);
  };
  return (
    <div class="form" ref={holder}>
      {items.map((value, i) => {
        const name = `${label} ${i + 1}`;
        const part = partOf(slot, i, value, (next) => items.with(i, next));
        const inner = { ...part, suggestions: slot.suggestions };
        const remove = (): void => slot.choose(items.toSpliced(i, 1));
        const [shape, other] = shapesOf(item, value);
        if (other || !isInline(shape))
          return <Row key={i} label={name} schema={item} slot={inner} onRemove={remove} />;
        return (
          <div key={i} class="item">
            <InlineInputs shape={shape} slot={inner} name={name} />
            <IconButton icon="close" label={`Remove ${name}`} onClick={remove} />
            <Problem slot={inner} isWhole />
          </div>
        );
      })}
      {items.length < most && (
        <button type="button" class="add" aria-label={`Add to ${label}`} onClick={add}>
          Add
        </button>
      )}
    </div>
  );
}

function NameSet(props: {
  label: string;
  names: readonly string[];
  slot: Slot;
}): ComponentChildren {
  const { label, names, slot } = props;
  const chosen = (slot.value ?? slot.usual ?? []) as string[];
  return (
    <div class="chips">
      {chosen.map((name) => (
        <button
          key={name}
          type="button"
          aria-label={`Remove ${name} from ${label}`}
          onClick={() => slot.choose(chosen.filter((other) => other !== name))}
        >
          {labelOf(name)} ×
        </button>
      ))}
      <AddChoice
        name={label}
        choices={names
          .filter((name) => !chosen.includes(name))
          .map((name) => [name, labelOf(name)])}
        onAdd={(name) => slot.choose([...chosen, name])}
      />
    </div>
  );
}

const without = (table: object, key: string): object =>
  Object.fromEntries(Object.entries(table).filter(([other]) => other !== key));

/** Entries that the user names, such as grenade cards. */
function Table(props: {
  label: string;
  entry: JsonSchema;
  keys?: readonly string[] | undefined;
  slot: Slot;
}): ComponentChildren {
  const { label, entry, keys, slot } = props;
  const [holder, focusRow] = useRows();
  const table = (slot.value ?? slot.usual ?? {}) as Record<string, unknown>;
  const add = (key: string): void => {
    const next = { ...table, [key]: own(table, key) };
    focusRow(Object.keys(next).indexOf(key));
    slot.type(next);
  };
  return (
    <div class="form" ref={holder}>
      {Object.entries(table).map(([key, value]) => (
        <Row
          key={key}
          label={keys ? labelOf(key) : key}
          schema={entry}
          slot={partOf(slot, key, value, (next) => ({ ...table, [key]: next }))}
          onRemove={() => slot.choose(without(table, key))}
        />
      ))}
      {keys ? (
        <AddChoice
          name={label}
          choices={keys.filter((key) => !(key in table)).map((key) => [key, labelOf(key)])}
          onAdd={add}
        />
      ) : (
        <NewEntry name={label} suggestions={slot.suggestions ?? []} onAdd={add} />
      )}
    </div>
  );
}

/** With more keys than this, as DR has by location, only those in use are shown. */
const MANY_KEYS = 12;

function Keys(props: {
  group: Group;
  label: string;
  slot: Slot;
  stays: boolean;
}): ComponentChildren {
  const { group, label, slot, stays } = props;
  const [holder, focusRow] = useRows();
  const [added, setAdded] = useState<readonly string[]>([]);
  const isSparse = group.shorthand !== undefined || (group.fields.length > MANY_KEYS && !stays);
  const given = slot.value ?? slot.usual;
  const used = new Set([...group.required, ...Object.keys(isFields(given) ? given : {}), ...added]);
  const shown = group.fields.filter(({ key }) => !isSparse || used.has(key));
  const add = (key: string): void => {
    focusRow(
      group.fields
        .filter((one) => used.has(one.key) || one.key === key)
        .findIndex((one) => one.key === key),
    );
    setAdded([...used, key]);
  };
  return (
    <div class="form" ref={holder}>
      {shown.map((field) => {
        const { key, description, schema } = field;
        const part = keySlot(group, isSparse ? { ...slot, value: given } : slot, key, stays);
        const remove = (): void => {
          setAdded(added.filter((other) => other !== key));
          part.choose(undefined);
        };
        return (
          <Row
            key={key}
            label={nameOf(field)}
            about={description}
            schema={schema}
            slot={part}
            onRemove={isSparse && !group.required.includes(key) ? remove : undefined}
          />
        );
      })}
      <AddChoice
        name={label}
        prompt={group.shorthand ? "More…" : "Add…"}
        choices={group.fields
          .filter((one) => !shown.includes(one))
          .map((one) => [one.key, nameOf(one)])}
        onAdd={add}
      />
    </div>
  );
}

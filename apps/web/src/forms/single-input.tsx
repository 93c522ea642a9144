import { readNumber } from "@lobber/core/files";
import { sameValue } from "@lobber/core/json";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { valueInWords } from "./labels.js";
import type { Single } from "./shape.js";
import type { Slot } from "./slot.js";

/** How a control is named: by a label that has its id, or in words. */
export interface Naming {
  readonly id?: string;
  readonly "aria-label"?: string;
  readonly "aria-describedby"?: string;
}

interface Props {
  readonly shape: Single;
  readonly slot: Slot;
  readonly naming: Naming;
}

export function SingleInput(props: Props): ComponentChildren {
  const { shape, slot, naming } = props;
  const { choices, takesNumbers, takesText } = shape;
  if (takesNumbers || takesText) return <TextInput {...props} />;
  const shown = slot.value ?? slot.usual;
  const shared = { ...naming, "aria-invalid": slot.fault !== undefined };
  if (slot.usual !== undefined && sameValue(choices, [true, false]))
    return (
      <input
        {...shared}
        type="checkbox"
        checked={shown === true}
        onChange={({ currentTarget }) => slot.choose(currentTarget.checked)}
      />
    );
  const listed = slot.usual === undefined ? [undefined, ...choices] : choices;
  return (
    <select
      {...shared}
      value={String(listed.findIndex((choice) => sameValue(choice, shown)))}
      onChange={({ currentTarget }) => slot.choose(listed[Number(currentTarget.value)])}
    >
      {listed.map((choice, i) => (
        <option key={String(choice)} value={String(i)}>
          {choice === undefined ? "(not set)" : valueInWords(choice)}
        </option>
      ))}
    </select>
  );
}

function TextInput({ shape, slot, naming }: Props): ComponentChildren {
  const list = useId();
  // "1." and "1" are one value, so the text is kept for as long as it means the value.
  const [typed, setTyped] = useState("");
  const offered = [...shape.choices.map(valueInWords), ...(slot.suggestions ?? [])];
  return (
    <>
      <input
        {...naming}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={slot.fault !== undefined}
        inputMode={shape.isUnsigned ? "decimal" : "text"}
        list={offered.length > 0 ? list : undefined}
        value={valueIn(typed, shape) === slot.value ? typed : valueInWords(slot.value)}
        placeholder={valueInWords(slot.usual)}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          slot.type(valueIn(currentTarget.value, shape));
        }}
      />
      {offered.length > 0 && <Suggestions id={list} names={offered} />}
    </>
  );
}

export function Suggestions(props: { id: string; names: readonly string[] }): ComponentChildren {
  return (
    <datalist id={props.id}>
      {props.names.map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

function valueIn(typed: string, { choices, takesNumbers }: Single): unknown {
  const text = typed.trim();
  if (text === "") return undefined;
  const chosen = choices.find((choice) => valueInWords(choice) === text);
  return chosen ?? (takesNumbers ? readNumber(text) : undefined) ?? text;
}

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Suggestions } from "./single-input.js";

interface Props {
  /** What the table is called. */
  readonly name: string;
  readonly suggestions: readonly string[];
  readonly onAdd: (key: string) => void;
}

/** Asks for the name of a table's next entry. */
export function NewEntry({ name, suggestions, onAdd }: Props): ComponentChildren {
  const list = useId();
  const [key, setKey] = useState("");
  const add = (): void => {
    if (key.trim() === "") return;
    onAdd(key.trim());
    setKey("");
  };
  return (
    <div class="row new-entry">
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        aria-label={`${name}: new entry`}
        placeholder="Name or number"
        list={list}
        value={key}
        onInput={({ currentTarget }) => setKey(currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          event.stopPropagation();
          add();
        }}
      />
      <Suggestions id={list} names={suggestions} />
      <button type="button" aria-label={`Add to ${name}`} disabled={!key.trim()} onClick={add}>
        Add
      </button>
    </div>
  );
}

/** Offers what can still be added, while there is any. */
export function AddChoice(props: {
  name: string;
  prompt?: string;
  choices: readonly (readonly [key: string, label: string])[];
  onAdd: (key: string) => void;
}): ComponentChildren {
  const { name, prompt = "Add…", choices, onAdd } = props;
  if (choices.length === 0) return null;
  return (
    <select
      class="add"
      aria-label={`Add to ${name}`}
      value=""
      onChange={({ currentTarget }) => onAdd(currentTarget.value)}
    >
      <option value="">{prompt}</option>
      {choices.map(([key, label]) => (
        <option key={key} value={key}>
          {label}
        </option>
      ))}
    </select>
  );
}

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { stopsAtBadField } from "../forms/typing.js";
import type { Job } from "../odds/jobs.js";
import { dialog } from "../state/screen.js";
import { IconButton } from "./icon.js";

/** Buttons of which one is on. */
export function Switcher<V>(props: {
  label: string;
  chosen: Signal<V>;
  choices: readonly (readonly [value: V, label: string])[];
}): ComponentChildren {
  const { label, chosen, choices } = props;
  return (
    <fieldset class="switcher" aria-label={label}>
      {choices.map(([value, name]) => (
        <button
          key={name}
          type="button"
          aria-pressed={chosen.value === value}
          onClick={() => {
            chosen.value = value;
          }}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function Check(props: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}): ComponentChildren {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

export function Pick(props: {
  label: string;
  value: string;
  choices: readonly (readonly [value: string, label: string])[];
  onChange: (value: string) => void;
}): ComponentChildren {
  const id = useId();
  return (
    <div class="pick">
      <label for={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={({ currentTarget }) => {
          const chosen = currentTarget.value;
          // A choice that is turned down must not stay on the screen.
          currentTarget.value = props.value;
          props.onChange(chosen);
        }}
      >
        {props.choices.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

/** It keeps its room when idle, so that nothing jumps. */
export function Progress({ job, label }: { job: Job<unknown>; label: string }): ComponentChildren {
  return (
    <div class="progress">
      {job.done !== undefined && <progress aria-label={label} value={job.done} />}
    </div>
  );
}

export function Dialog({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): ComponentChildren {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  const isOnBackdrop = useRef(false);
  useLayoutEffect(() => element.current?.showModal(), []);
  const closed = (): void => {
    dialog.value = undefined;
  };
  const close = (event?: Event): void => {
    event?.preventDefault();
    if (!stopsAtBadField()) element.current?.close();
  };
  // A browser lets a page refuse only one request to close a dialog, so the page handles them
  // itself.
  return (
    <dialog
      ref={element}
      aria-labelledby={id}
      onClose={closed}
      onCancel={close}
      onKeyDown={(event) => event.key === "Escape" && close(event)}
      onPointerDown={({ target }) => {
        isOnBackdrop.current = target === element.current;
      }}
      onClick={({ target }) => isOnBackdrop.current && target === element.current && close()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={close} />
      </header>
      <div class="contents">{children}</div>
    </dialog>
  );
}

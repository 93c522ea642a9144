import { LobberError } from "@lobber/core";
import type { Path } from "@lobber/core/files";
import { sameValue } from "@lobber/core/json";
import type { Field } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { asSentence, causeOf } from "../problem.js";
import { Row, Way } from "./rows.js";
import { filledIn, hasBlanks, nameOf } from "./shape.js";
import type { Fault } from "./slot.js";
import { saveOnLeaving, type Unsaved, unsaved } from "./typing.js";

interface Props {
  readonly field: Field;
  readonly value: unknown;
  readonly isSought: boolean;
  /** Words or small buttons, to go under the description. */
  readonly children?: ComponentChildren;
  readonly suggestions: readonly string[] | undefined;
  readonly onChange: (value: unknown) => void;
}

/** What is typed into one field, all the rows of a list included, until it is taken. */
class Draft implements Unsaved {
  typed: { value: unknown; onChange: Props["onChange"] } | undefined;
  fault: Fault | undefined;
  /** While the cursor is in the field, a part that is still to be filled in is no fault. */
  private isPatient = true;

  constructor(
    private readonly key: string,
    private readonly element: () => HTMLElement | null,
    private readonly redraw: () => void,
  ) {}

  type(value: unknown, onChange: Props["onChange"]): void {
    this.typed = { value, onChange };
    this.isPatient = true;
    unsaved.add(this);
    this.redraw();
  }

  save(): void {
    if (this.typed === undefined) return;
    const { value, onChange } = this.typed;
    try {
      onChange(filledIn(value));
      this.drop(hasBlanks(value));
    } catch (error) {
      this.fault = faultOf(error, this.key);
      this.redraw();
    }
  }

  /** Rows that are still empty stay on the screen if they are `kept`. */
  drop(isKept = false): void {
    if (!isKept) this.typed = undefined;
    this.fault = undefined;
    unsaved.delete(this);
    this.redraw();
  }

  insist(): void {
    this.isPatient = false;
    this.redraw();
  }

  get shownFault(): Fault | undefined {
    return this.isPatient && this.fault?.text === MISSING ? undefined : this.fault;
  }

  isLeftBy(target: Element): boolean {
    const element = this.element();
    // A dialog that has opened over the field must stay usable.
    return !element?.contains(target) && element?.closest("dialog") === target.closest("dialog");
  }

  reveal(): void {
    this.insist();
    const element = this.element();
    for (
      let fold = element?.closest("details");
      fold;
      fold = fold.parentElement?.closest("details")
    )
      fold.open = true;
    // The fault is drawn in a microtask that is already queued.
    queueMicrotask(() => goTo(element));
  }
}

const MISSING = "This needs a value.";

function faultOf(error: unknown, key: string): Fault {
  const whole: Path = (error instanceof LobberError && error.path) || [];
  const start = whole.indexOf(key, whole.includes("rules") ? whole.indexOf("rules") + 2 : 0);
  const cause = causeOf(error);
  const isMissing = cause === "is missing" || cause === "cannot be nothing";
  return {
    path: start < 0 ? [] : whole.slice(start + 1),
    text: isMissing ? MISSING : asSentence(cause.replace(/^(?=(is|has) )/, "this ")),
  };
}

function goTo(element: HTMLElement | null): void {
  const control = ["[aria-invalid=true]", "input, select", "button"]
    .map((selector) => element?.querySelector<HTMLElement>(selector))
    .find(Boolean);
  control?.focus({ preventScroll: true });
  control?.scrollIntoView({ block: "center" });
}

export function DraftedField(props: Props): ComponentChildren {
  const { field, value, isSought, suggestions, onChange, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [draft] = useState(() => new Draft(field.key, () => element.current, redraw));
  useLayoutEffect(() => () => void unsaved.delete(draft), []);
  useLayoutEffect(() => {
    // A dialog takes the focus as it opens, which is after this.
    if (isSought) queueMicrotask(() => goTo(element.current));
  }, [isSought]);
  // Undo, or another tab, overrules what is typed.
  useLayoutEffect(() => {
    if (draft.typed && !sameValue(filledIn(draft.typed.value), value)) draft.drop();
  }, [JSON.stringify(value)]);

  const label = nameOf(field);
  const type = (next: unknown): void => draft.type(next, onChange);
  const choose = (next: unknown): void => {
    type(next);
    draft.save();
  };
  const shown = draft.typed ? draft.typed.value : value;
  const fault = draft.shownFault;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: It only hears the controls inside it.
    <div
      ref={element}
      class={isSought ? "sought" : undefined}
      onFocusOut={({ currentTarget, relatedTarget }) => {
        saveOnLeaving(draft);
        if (relatedTarget instanceof Node && !currentTarget.contains(relatedTarget)) draft.insist();
      }}
      onKeyDown={(event) => {
        if (event.key === "Enter" && event.target instanceof HTMLInputElement) {
          saveOnLeaving(draft);
          draft.insist();
        }
      }}
    >
      <Row
        label={label}
        about={field.description}
        schema={field.schema}
        slot={{ value: shown, usual: field.default, fault, suggestions, type, choose }}
      >
        {draft.fault ? (
          <Way of={label} text="Put it back" onClick={() => draft.drop()} />
        ) : (
          children
        )}
      </Row>
    </div>
  );
}

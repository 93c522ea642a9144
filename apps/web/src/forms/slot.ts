import type { Path } from "@lobber/core/files";

export interface Fault {
  /** From the value that is being edited to the part at fault. */
  readonly path: Path;
  readonly text: string;
}

/** A value in a draft, and the ways to change it. */
export interface Slot {
  readonly value: unknown;
  /** What holds while there is no value. */
  readonly usual?: unknown;
  readonly fault: Fault | undefined;
  /** Names to offer, such as a ruleset's conditions. */
  readonly suggestions?: readonly string[] | undefined;
  /** Changes the draft, as a key does. */
  readonly type: (value: unknown) => void;
  /** Changes the draft and saves it, as a choice does. */
  readonly choose: (value: unknown) => void;
}

/** The slot of one part. `joined` gives the whole with that part replaced. */
export function partOf(
  whole: Slot,
  key: string | number,
  value: unknown,
  joined: (part: unknown) => unknown,
): Slot {
  const { fault } = whole;
  const isHere = fault !== undefined && String(fault.path[0]) === String(key);
  return {
    value,
    fault: isHere ? { ...fault, path: fault.path.slice(1) } : undefined,
    type: (part) => whole.type(joined(part)),
    choose: (part) => whole.choose(joined(part)),
  };
}

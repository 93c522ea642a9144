/** Keys and indexes that lead to one value of a scene. */
export type Path = readonly (string | number)[];

/** Whose problem it is: the input's, the rules' (they forbid the throw), or the code's. */
export type ErrorKind = "input" | "refusal" | "fault";

/** A value to give, which gets round what a note tells of. */
export interface Remedy {
  /** What it achieves, to follow the word "To": "break the window". */
  readonly to: string;
  /** The value's path in a scene, or for an import the name of its option. */
  readonly set: Path;
  /** Absent if it is for the user to choose. */
  readonly value?: string | number | boolean;
}

/** An error or a warning in its parts, so that a command can name its flags and a form its controls. */
export interface Note {
  /** What is wrong. It names no flag, and no key of a file. */
  readonly text: string;
  /** The value that the text is about, and may be the subject of: "must be a number". */
  readonly about?: Path | undefined;
  /** Where that was written: "scene.yaml, line 7". */
  readonly place?: string | undefined;
  readonly remedy?: Remedy | undefined;
}

/** How a reader knows the values of a scene. */
export interface Wording {
  /** What a value is called. */
  name?(path: Path): string;
  /** How to give it, as an order: "set throw.smash to true". */
  setting?(remedy: Remedy): string;
}

/** A note as one message. By default it is for someone who has the scene's file before them. */
export function worded({ text, about, place, remedy }: Note, wording: Wording = {}): string {
  const { name = (path) => formatPath(path) || "the top level" } = wording;
  const {
    setting = ({ set, value }) => `set ${name(set)}${value === undefined ? "" : ` to ${value}`}`,
  } = wording;
  const isPredicate = /^(is|must|cannot|has|needs) /.test(text);
  const subject = about ? `${name(about)}${isPredicate ? "" : ":"} ` : "";
  const advice = remedy
    ? `${/[.?]$/.test(text) ? "" : "."} To ${remedy.to}, ${setting(remedy)}`
    : "";
  return `${place ? `${place}: ` : ""}${subject}${text}${advice}`;
}

/** Every error that Lobber raises on purpose. Its message is written for the user. */
export class LobberError extends Error {
  override readonly name: string = "LobberError";
  readonly kind: ErrorKind;
  /** Stable, for programs: `unknown-key`, `out-of-range`... */
  readonly code: string;
  /** The value at fault, where there is one. */
  readonly path: Path | undefined;
  /** The message in its parts. */
  readonly note: Note;

  constructor(kind: ErrorKind, code: string, message: string | Note, path?: Path) {
    const note = typeof message === "object" ? message : { text: message };
    super(worded(note));
    this.note = note;
    this.kind = kind;
    this.code = code;
    this.path = path;
  }
}

/** Raised by the dice through a ruleset's code, so it is not that ruleset's fault. */
export class Interruption extends LobberError {}

export function badInput(code: string, message: string | Note, path?: Path): LobberError {
  return new LobberError("input", code, message, path);
}

/** A path as `--set` takes it: `figures.0.rules.gurps.st`. */
export function formatPath(path: Path): string {
  return path.join(".");
}

/** A user's value, quoted and cut short for a message. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "a group of keys";
  if (typeof value !== "string") return value === null ? "nothing" : String(value);
  return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
}

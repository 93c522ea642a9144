/** Keys and indexes that lead to one value of a scene. */
export type Path = readonly (string | number)[];

/** Whose problem it is: the input's, the rules' (they forbid the throw), or the code's. */
export type ErrorKind = "input" | "refusal" | "fault";

/** Every error that Lobber raises on purpose. Its message is written for the user. */
export class LobberError extends Error {
  override readonly name: string = "LobberError";
  readonly kind: ErrorKind;
  /** Stable, for programs: `unknown-key`, `out-of-range`... */
  readonly code: string;
  /** The value at fault, where there is one. */
  readonly path: Path | undefined;

  constructor(kind: ErrorKind, code: string, message: string, path?: Path) {
    super(message);
    this.kind = kind;
    this.code = code;
    this.path = path;
  }
}

/** Raised by the dice through a ruleset's code, so it is not that ruleset's fault. */
export class Interruption extends LobberError {}

export function badInput(code: string, message: string, path?: Path): LobberError {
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

import { LobberError } from "@lobber/core";
import { badInput, formatPath, type Note, type Remedy, worded } from "@lobber/core/files";

/** The user pressed Ctrl-C. */
export class Stopped extends LobberError {
  constructor(message: string) {
    super("input", "interrupted", message);
  }
}

/** A failure that comes with findings, which `--json` prints beside the error. */
export class WithFindings extends LobberError {
  constructor(
    { kind, code, note, path }: LobberError,
    readonly findings: object,
  ) {
    super(kind, code, note, path);
  }
}

export class FailedCheck extends WithFindings {
  constructor(message: string, findings: object) {
    super(new LobberError("fault", "check-failed", message), findings);
  }
}

/** Several mistakes in one scene or ruleset file. To a program that reads only `error`, it is the first of them. */
export class Mistakes extends LobberError {
  constructor(readonly all: readonly [LobberError, ...LobberError[]]) {
    super("input", all[0].code, all[0].note);
  }
}

export function usage(message: string): LobberError {
  return badInput("usage", message);
}

/** A note as the command says it, with a flag for its remedy. */
export function inFlags(note: Note): string {
  return worded(note, { setting: (remedy) => `add ${flagsFor(remedy)}` });
}

function flagsFor({ set, value = "VALUE" }: Remedy): string {
  const [top, key, _id, ...declared] = set;
  if (top !== "throw") return `--set ${formatPath(set)}=${value}`;
  if (key === undefined) return "--by and --at";
  return `--with ${key === "rules" ? formatPath(declared) : key}=${value}`;
}

/** The same error, saying where its cause is. */
export function placed(error: LobberError, place: string): LobberError {
  const { kind, code, note } = error;
  const moved = new LobberError(kind, code, {
    ...note,
    place: note.place ? `${place}: ${note.place}` : place,
  });
  return error instanceof WithFindings ? new WithFindings(moved, error.findings) : moved;
}

/** The same error, with a sentence after it. */
export function followedBy(thrown: unknown, sentence: string): LobberError {
  const { kind, code, note, path, cause = thrown } = asLobberError(thrown);
  const message = inFlags(note);
  const text = `${message}${/[.?]$/.test(message) ? "" : "."} ${sentence}`;
  return Object.assign(new LobberError(kind, code, text, path), { cause });
}

export function asLobberError(cause: unknown): LobberError {
  if (cause instanceof LobberError) return cause;
  const { syscall } = (cause ?? {}) as NodeJS.ErrnoException;
  const message =
    syscall === "write"
      ? `the output could not be written (${messageOf(cause)})`
      : `a fault in Lobber or a plugin: ${messageOf(cause)}. Set LOBBER_DEBUG=1 to see where`;
  return Object.assign(new LobberError("fault", "fault", message), { cause });
}

/** Reads a flag's value, and names the flag in any error. */
export function fromFlag<V>(flag: string, read: () => V): V {
  try {
    return read();
  } catch (error) {
    throw error instanceof LobberError ? placed(error, flag) : error;
  }
}

/** A flag and its value as they were typed, cut short for a message. */
export function typed(flag: string, value: string): string {
  return `${flag} ${value.length > 70 ? `${value.slice(0, 70)}…` : value}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Waits for some work, but fails if the process has this event first. */
export function unlessEvent<V>(
  event: "uncaughtException" | "beforeExit",
  work: Promise<V>,
  errorFor: (detail: unknown) => unknown,
): Promise<V> {
  return new Promise((resolve, reject) => {
    const fail = (detail: unknown): void => reject(errorFor(detail));
    process.on(event, fail);
    work.then(resolve, reject).finally(() => process.off(event, fail));
  });
}

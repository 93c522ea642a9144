import { LobberError } from "@lobber/core";
import { badInput } from "@lobber/core/files";

/** The user pressed Ctrl-C. */
export class Stopped extends LobberError {
  constructor(message: string) {
    super("input", "interrupted", message);
  }
}

/** A failure that comes with findings, which `--json` prints beside the error. */
export class WithFindings extends LobberError {
  constructor(
    { kind, code, message, path }: LobberError,
    readonly findings: object,
  ) {
    super(kind, code, message, path);
  }
}

export class FailedCheck extends WithFindings {
  constructor(message: string, findings: object) {
    super(new LobberError("fault", "check-failed", message), findings);
  }
}

/** Several mistakes in one scene. To a program that reads only `error`, it is the first of them. */
export class Mistakes extends LobberError {
  constructor(readonly all: readonly [LobberError, ...LobberError[]]) {
    super("input", all[0].code, all[0].message);
  }
}

export function usage(message: string): LobberError {
  return badInput("usage", message);
}

/** The same error, saying where its cause is. */
export function placed(error: LobberError, place: string): LobberError {
  const moved = new LobberError(error.kind, error.code, `${place}: ${error.message}`);
  return error instanceof WithFindings ? new WithFindings(moved, error.findings) : moved;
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

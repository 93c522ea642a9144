import { LobberError } from "@lobber/core";
import { FailedCheck, messageOf, Stopped } from "./errors.js";
import { runProgram } from "./program.js";
import { printJson, tell } from "./terminal/streams.js";

const STATUS = { fault: 1, input: 2, refusal: 3 } as const;
const INTERRUPTED = 130;

/** Runs the command, and gives its exit status. */
export async function main(args: readonly string[]): Promise<number> {
  const { promise: stray, release } = watchForStrays();
  try {
    await Promise.race([runProgram(args), stray]);
    return 0;
  } catch (error) {
    return report(error, args.includes("--json"));
  } finally {
    release();
  }
}

/** Rejects if a plugin throws from a timer, or waits for something that can never come. */
function watchForStrays(): { promise: Promise<never>; release: () => void } {
  let fail: (error: unknown) => void;
  const promise = new Promise<never>((_, reject) => {
    fail = reject;
  });
  const thrown = (error: unknown): void => fail(error);
  const stalled = (): void =>
    fail(new LobberError("fault", "plugin-fault", "a plugin never finished loading"));
  process.on("uncaughtException", thrown).on("beforeExit", stalled);
  return {
    promise,
    release: () => void process.off("uncaughtException", thrown).off("beforeExit", stalled),
  };
}

function report(thrown: unknown, asJson: boolean): number {
  const error = thrown instanceof LobberError ? thrown : unexpected(thrown);
  const { kind, code, message } = error;
  tell(`lobber: ${message}`);
  if (process.env.LOBBER_DEBUG) console.error(error.cause ?? error);
  if (asJson)
    printJson({ ...(error instanceof FailedCheck && error.findings), error: { code, message } });
  return error instanceof Stopped ? INTERRUPTED : STATUS[kind];
}

function unexpected(cause: unknown): LobberError {
  const { syscall } = (cause ?? {}) as NodeJS.ErrnoException;
  const message =
    syscall === "write"
      ? `the output could not be written (${messageOf(cause)})`
      : `a fault in Lobber or a plugin: ${messageOf(cause)}. Set LOBBER_DEBUG=1 to see where`;
  return Object.assign(new LobberError("fault", "fault", message), { cause });
}

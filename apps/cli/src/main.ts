import { LobberError } from "@lobber/core";
import { Mistakes, messageOf, Stopped, unlessEvent, WithFindings } from "./errors.js";
import { runProgram } from "./program.js";
import { type Pipes, printJson, tell, usePipes } from "./terminal/streams.js";

const STATUS = { fault: 1, input: 2, refusal: 3 } as const;
const INTERRUPTED = 130;

/** Runs the command, and gives its exit status. */
export async function main(args: readonly string[], pipes?: Pipes): Promise<number> {
  usePipes(pipes);
  try {
    // A plugin may throw from a timer, where no try can catch it.
    await unlessEvent("uncaughtException", runProgram(args), (error) => error);
    return 0;
  } catch (error) {
    return report(error, args.includes("--json"));
  }
}

function report(thrown: unknown, asJson: boolean): number {
  const error = thrown instanceof LobberError ? thrown : unexpected(thrown);
  const { kind, code, message } = error;
  for (const each of error instanceof Mistakes ? error.all : [error])
    tell(`lobber: ${each.message}`);
  if (process.env.LOBBER_DEBUG) console.error(error.cause ?? error);
  if (asJson) printJson({ ...findingsOf(error), error: { code, message } });
  return error instanceof Stopped ? INTERRUPTED : STATUS[kind];
}

function findingsOf(error: LobberError): object {
  if (error instanceof WithFindings) return error.findings;
  if (!(error instanceof Mistakes)) return {};
  return { mistakes: error.all.map(({ code, message }) => ({ code, message })) };
}

function unexpected(cause: unknown): LobberError {
  const { syscall } = (cause ?? {}) as NodeJS.ErrnoException;
  const message =
    syscall === "write"
      ? `the output could not be written (${messageOf(cause)})`
      : `a fault in Lobber or a plugin: ${messageOf(cause)}. Set LOBBER_DEBUG=1 to see where`;
  return Object.assign(new LobberError("fault", "fault", message), { cause });
}

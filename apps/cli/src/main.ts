import { asLobberError, inFlags, Mistakes, Stopped, unlessEvent, WithFindings } from "./errors.js";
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
  const error = asLobberError(thrown);
  const all = (error instanceof Mistakes ? error.all : [error]).map(({ code, note }) => ({
    code,
    message: inFlags(note),
  }));
  for (const { message } of all) tell(`lobber: ${message}`);
  if (process.env.LOBBER_DEBUG) console.error(error.cause ?? error);
  const findings = error instanceof WithFindings ? error.findings : {};
  const mistakes = error instanceof Mistakes ? all : undefined;
  if (asJson) printJson({ ...findings, mistakes, error: all[0] });
  return error instanceof Stopped ? INTERRUPTED : STATUS[error.kind];
}

import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import { COLUMNS, harmless, harmlessJson, wrap } from "./text.js";

/** What stands in for the three standard streams, when another program runs the command in its own process. */
export interface Pipes {
  readonly stdin: Uint8Array;
  stdout(text: string): void;
  stderr(text: string): void;
}

export let pipes: Pipes | undefined;

export function usePipes(given: Pipes | undefined): void {
  pipes = given;
}

/** Standard output or error. A pipe is written to synchronously, so that exiting loses nothing. */
class Stream {
  constructor(
    private readonly descriptor: number,
    private readonly name: "stdout" | "stderr",
  ) {}

  get isTerminal(): boolean {
    return !pipes && isatty(this.descriptor);
  }

  /** Whether it understands colour and erasing. */
  get isFancy(): boolean {
    return this.isTerminal && process.env.TERM !== "dumb";
  }

  get hasColour(): boolean {
    return this.isFancy && !process.env.NO_COLOR;
  }

  write(text: string): void {
    if (pipes) pipes[this.name](text);
    else if (this.isTerminal) process[this.name].write(text);
    else writeAll(this.descriptor, text);
  }
}

export function writeAll(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(descriptor, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // The reader has seen enough, as `head` does.
      if (code === "EPIPE" || code === "EOF") return;
      if (code !== "EAGAIN") throw error;
      pause();
    }
  }
}

/** Waits a moment for a pipe that is not ready. */
export function pause(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}

export const stdout = new Stream(1, "stdout");
export const stderr = new Stream(2, "stderr");

export function printJson(value: unknown): void {
  stdout.write(`${harmlessJson(value)}\n`);
}

/** A message on stderr. For a program to read it stays on one line. */
export function tell(message: string): void {
  const lines = stderr.isTerminal ? wrap(message, COLUMNS - 2) : [harmless(message)];
  stderr.write(`${lines.join("\n  ")}\n`);
}

export function warn(message: string): void {
  tell(`warning: ${message}`);
}

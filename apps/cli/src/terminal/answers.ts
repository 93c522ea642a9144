import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { pipes, stderr } from "./streams.js";
import { harmless } from "./text.js";

/** Lines from a terminal or a pipe. They run out at the end of input, or at Ctrl-C. */
export class Answers {
  isInterrupted = false;
  readonly areTyped = !pipes && process.stdin.isTTY;
  private readonly reader = createInterface({
    input: pipes ? Readable.from([pipes.stdin]) : process.stdin,
    terminal: false,
  });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  async next(prompt: string): Promise<string | undefined> {
    const interrupt = (): void => {
      this.isInterrupted = true;
      this.close();
    };
    process.once("SIGINT", interrupt);
    stderr.write(prompt);
    const { value } = await this.lines.next();
    process.off("SIGINT", interrupt);
    // A terminal has shown the answer itself.
    if (value === undefined || !this.areTyped) stderr.write(`${harmless(value ?? "")}\n`);
    return value;
  }

  /** The next line if it has come already. Without one, nothing more may be read. */
  async sent(): Promise<string | undefined> {
    return (await Promise.race([this.lines.next(), setImmediate()]))?.value;
  }

  close(): void {
    this.reader.close();
  }
}

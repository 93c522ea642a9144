import type { Progress } from "@lobber/odds";
import { percent } from "@lobber/render/views";
import { Stopped } from "../errors.js";
import { bar } from "../views/numbers.js";
import { stderr } from "./streams.js";
import { shorten } from "./text.js";

const QUIET_MS = 200;
const REDRAW_MS = 80;
const ERASE = "\r\x1b[K";

interface Watch {
  readonly signal: AbortSignal;
  readonly onProgress: (progress: Progress) => void;
}

/** Runs long work with a progress line on a terminal, and stops it on Ctrl-C. */
export async function withProgress<V>(work: (watch: Watch) => Promise<V>): Promise<V> {
  const controller = new AbortController();
  const stop = (): void => controller.abort(new Stopped("stopped before it was done"));
  let due = performance.now() + QUIET_MS;
  let isLong = false;

  function onProgress({ task, done }: Progress): void {
    if (performance.now() < due) return;
    due = performance.now() + REDRAW_MS;
    // Ctrl-C is caught only from here on, so that it still ends a plugin that is stuck in a loop.
    if (!isLong) process.once("SIGINT", stop);
    isLong = true;
    if (stderr.isFancy)
      stderr.write(`${ERASE}${bar(done, 20)} ${percent(done).padStart(5)}  ${shorten(task, 48)}`);
  }

  try {
    return await work({ signal: controller.signal, onProgress });
  } finally {
    process.off("SIGINT", stop);
    if (isLong && stderr.isFancy) stderr.write(ERASE);
  }
}

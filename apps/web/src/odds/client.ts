import { carried } from "../one-file.js";
import type { Plugin } from "../rulesets/plugins.js";
import { table } from "../state/document.js";
import type { Question, Reply, ToWorker } from "./messages.js";

const listeners = new Map<number, (reply: Reply) => void>();
const STOPPED = { problem: "the odds could not be worked out. Reload the page", isRefusal: false };
let worker: Worker;
let hasStopped = false;
let lastId = 0;

const send = (message: ToWorker): void => worker.postMessage(message);

export function startOddsWorker(plugins: readonly Plugin[]): void {
  worker = carried
    ? new Worker(URL.createObjectURL(new Blob([carried.worker], { type: "text/javascript" })))
    : new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.addEventListener("message", ({ data }: MessageEvent<Reply & { id: number }>) =>
    listeners.get(data.id)?.(data),
  );
  worker.addEventListener("error", () => {
    hasStopped = true;
    for (const listener of listeners.values()) listener(STOPPED);
  });
  send({ plugins });
}

/** Puts a question to the worker, and gives the function that cancels it. */
export function ask(question: Question, listener: (reply: Reply) => void): () => void {
  const id = ++lastId;
  listeners.set(id, listener);
  if (hasStopped) listener(STOPPED);
  else send({ id, question, files: table.peek().files ?? {} });
  return () => {
    listeners.delete(id);
    send({ cancel: id });
  };
}

import type { OddsOptions } from "./types.js";

const SLICE_MS = 25;

/** Lets long work hand the thread back now and then, to report progress and to be cancelled. */
export class Pace {
  private sliceBegan = performance.now();
  private task = "";
  private from = 0;
  private span = 1;
  private whole = { from: 0, span: 1 };
  private reported = 0;

  constructor(private readonly options: Pick<OddsOptions, "signal" | "onProgress">) {
    options.signal?.throwIfAborted();
  }

  /** What follows is part `index` of `count`. */
  begin(task: string, index = 0, count = 1): void {
    this.task = task;
    this.span = this.whole.span / count;
    this.from = this.whole.from + index * this.span;
  }

  /** Runs work whose own parts all lie within the present part. */
  async within<V>(work: () => Promise<V>): Promise<V> {
    const { task, from, span, whole } = this;
    this.whole = { from, span };
    try {
      return await work();
    } finally {
      Object.assign(this, { task, from, span, whole });
    }
  }

  get isDue(): boolean {
    return performance.now() - this.sliceBegan > SLICE_MS;
  }

  /** `done` is the share of the present part. */
  async breathe(done: number): Promise<void> {
    this.reported = Math.max(this.reported, this.from + this.span * done);
    this.options.onProgress?.({ task: this.task, done: this.reported });
    await new Promise((resume) => setTimeout(resume, 0));
    this.options.signal?.throwIfAborted();
    this.sliceBegan = performance.now();
  }

  finish(): void {
    this.options.onProgress?.({ task: this.task, done: 1 });
  }
}

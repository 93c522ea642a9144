import { effect, type ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { download } from "../../keep/download.js";
import type { Job } from "../../odds/jobs.js";
import { asSentence } from "../../problem.js";
import { attempt } from "../../state/screen.js";
import { Progress } from "../controls.js";
import { pngOf } from "./png.js";

/** What stands in for an answer: its progress, why there is none, or what is `lacking`. */
export function Waiting(props: {
  job: Job<unknown>;
  lacking: string | undefined;
}): ComponentChildren {
  const { job, lacking } = props;
  return (
    <>
      <Progress job={job} label="Working out the odds" />
      {job.problem && <p class="problem">{asSentence(job.problem)}</p>}
      {!job.problem && !job.value && <p class="waiting">{lacking ?? "Working out every roll…"}</p>}
    </>
  );
}

interface Props<V> {
  readonly name: string;
  readonly job: ReadonlySignal<Job<V>>;
  readonly csv: (answer: V) => string;
  readonly svg: (pictures: typeof import("@lobber/render/pictures"), answer: V) => string;
}

/**
 * Each download waits for the answer to what is now asked, which may be newer than the one shown.
 */
export function Downloads<V>({ name, job, csv, svg }: Props<V>): ComponentChildren {
  const picture = async (answer: V): Promise<string> =>
    svg(await import("@lobber/render/pictures"), answer);
  const formats = [
    ["png", "image/png", async (answer: V) => pngOf(await picture(answer))],
    ["svg", "image/svg+xml", picture],
    ["csv", "text/csv", csv],
  ] as const;
  const { value, done } = job.value;
  return (
    <div class="row downloads">
      {formats.map(([ending, type, write]) => {
        const save = async (): Promise<void> =>
          download(`${name}.${ending}`, await write(await answerOf(job)), type);
        return (
          <button
            key={ending}
            type="button"
            aria-label={`Download ${ending.toUpperCase()}`}
            disabled={value === undefined && done === undefined}
            onClick={() => attempt(save)}
          >
            {ending.toUpperCase()}
          </button>
        );
      })}
    </div>
  );
}

function answerOf<V>(job: ReadonlySignal<Job<V>>): Promise<V> {
  return new Promise((resolve, reject) => {
    effect(function () {
      const { value, done, problem = "it was not worked out to the end" } = job.value;
      if (done !== undefined) return;
      this.dispose();
      if (value === undefined) reject(new Error(`Nothing was downloaded: ${problem}`));
      else resolve(value);
    });
  });
}

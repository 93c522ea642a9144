import type { ComponentChildren } from "preact";
import { download } from "../../keep/download.js";
import type { Job } from "../../odds/jobs.js";
import { asSentence } from "../../problem.js";
import { attempt } from "../../state/screen.js";
import { Progress } from "../controls.js";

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

interface Props {
  readonly name: string;
  /** While the next answer is worked out, the one on the screen is not what was asked. */
  readonly job: Job<unknown>;
  readonly csv: () => string;
  readonly svg: (render: typeof import("@lobber/render")) => string;
}

export function Downloads({ name, job, csv, svg }: Props): ComponentChildren {
  const disabled = job.value === undefined || job.done !== undefined;
  const saveSvg = async (): Promise<void> =>
    download(`${name}.svg`, svg(await import("@lobber/render")), "image/svg+xml");
  return (
    <div class="row downloads">
      <button
        type="button"
        aria-label="Download CSV"
        disabled={disabled}
        onClick={() => download(`${name}.csv`, csv(), "text/csv")}
      >
        CSV
      </button>
      <button
        type="button"
        aria-label="Download SVG"
        disabled={disabled}
        onClick={() => attempt(saveSvg)}
      >
        SVG
      </button>
    </div>
  );
}

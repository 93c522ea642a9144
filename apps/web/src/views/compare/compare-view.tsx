import { throwsOf } from "@lobber/core/files";
import type { Comparison } from "@lobber/odds";
import { comparisonCsv, comparisonView } from "@lobber/render/views";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { follow, type Job } from "../../odds/jobs.js";
import { table } from "../../state/document.js";
import { view } from "../../state/screen.js";
import { beginning, isUnderWay } from "../../state/store.js";
import { Check, Switcher } from "../controls.js";
import { choices, choose, contenders } from "./choices.js";
import { Assumed, Cards, Curves } from "./findings.js";
import { LineUp, MoreGames } from "./line-up.js";
import { Downloads, Waiting } from "./parts.js";
import { SweepPanel } from "./sweep-panel.js";
import { Verdict } from "./verdict.js";

const isSweeping = signal(false);

const lacking = computed(() => {
  if (contenders.value.length === 0) return "Choose a game or a variant to compare.";
  return throwsOf(beginning.value).length === 0
    ? "Aim a throw first, then compare it here."
    : undefined;
});

const bestAim = computed(() => choices.value.bestAim ?? false);
const job = signal<Job<Comparison>>({});
follow(job, () =>
  view.value === "compare" && !isSweeping.value && !lacking.value
    ? {
        kind: "compare",
        scene: beginning.value,
        contenders: contenders.value,
        bestAim: bestAim.value,
      }
    : undefined,
);
const comparison = computed(() => job.value.value);
const findings = computed(() => comparison.value && comparisonView(comparison.value));

export function CompareView(): ComponentChildren {
  return (
    <main class="compare">
      <div class="lead">
        <div>
          <h2>{table.value.name}</h2>
          <p class="aside">
            {isUnderWay.value ? "The fight is compared from its start." : beginning.value.title}
          </p>
        </div>
        <Switcher
          label="What to compare"
          chosen={isSweeping}
          choices={[
            [false, "This throw"],
            [true, "Sweep a value"],
          ]}
        />
      </div>
      <LineUp />
      {isSweeping.value ? <SweepPanel lacking={lacking.value} /> : <ThisThrow />}
    </main>
  );
}

function ThisThrow(): ComponentChildren {
  const found = findings.value;
  return (
    <>
      <Status />
      {found && (
        <>
          <Verdict view={found} />
          <MoreGames />
          <Cards view={found} />
          <Curves view={found} />
          <Assumed view={found} />
        </>
      )}
    </>
  );
}

/** It is apart from the findings, so that each step of progress does not draw those again. */
function Status(): ComponentChildren {
  return (
    <>
      <div class="lead" aria-busy={job.value.done !== undefined}>
        <Check
          label="Each at its own best aim"
          isOn={bestAim.value}
          onChange={(isOn) => choose({ bestAim: isOn })}
        />
        <Downloads
          name="comparison"
          job={job}
          csv={comparisonCsv}
          svg={({ drawComparison }, compared) => drawComparison(beginning.value, compared)}
        />
      </div>
      <Waiting job={job.value} lacking={lacking.value} />
    </>
  );
}

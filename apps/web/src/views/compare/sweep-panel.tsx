import { z } from "@lobber/core";
import { fieldsOf } from "@lobber/core/plugins";
import type { Sweep } from "@lobber/odds";
import { sweepChart } from "@lobber/render/charts";
import { marked, percent, type SweepView, sweepCsv, sweepView } from "@lobber/render/views";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { valueInWords } from "../../forms/labels.js";
import { SchemaForm } from "../../forms/schema-form.js";
import { follow, type Job } from "../../odds/jobs.js";
import { asSentence, messageOf } from "../../problem.js";
import { shelf } from "../../rulesets/shelf.js";
import { table } from "../../state/document.js";
import { beginning } from "../../state/store.js";
import { Pick } from "../controls.js";
import { Chart } from "./chart.js";
import { choices, choose, contenders } from "./choices.js";
import { Downloads, Waiting } from "./parts.js";
import { inEveryGame, inGame, type Sweepable, valuesIn } from "./sweepable.js";

const VALUES = fieldsOf(
  z.object({
    values: z.string().describe("A list such as 2, 4, 8, or a span such as 5 to 50 by 5"),
  }),
);

const games = computed(() =>
  shelf.value.rulesets.filter(({ meta }) =>
    contenders.value.some((one) => one.ruleset === meta.id),
  ),
);

function sweepablesUnder(id: string | undefined): Sweepable[] {
  const ruleset = games.value.find(({ meta }) => meta.id === id);
  return [...(ruleset ? inGame(ruleset, beginning.value) : []), ...inEveryGame(beginning.value)];
}

/** What was chosen, for as long as its game is compared. Otherwise, the first thing that can vary. */
const asked = computed(() => {
  const { sweep } = choices.value;
  const ruleset = games.value.find(({ meta }) => meta.id === sweep?.ruleset)?.meta.id;
  const all = sweepablesUnder(ruleset);
  const kept = all.find(({ path }) => path === sweep?.path);
  const varied = kept ?? (all[0] as Sweepable);
  return { ruleset, all, varied, values: (kept && sweep?.values) ?? varied.values };
});

const read = computed((): { values?: unknown[]; lacking?: string } => {
  try {
    return { values: valuesIn(asked.value.values) };
  } catch (error) {
    return { lacking: asSentence(messageOf(error)) };
  }
});

const isWanted = signal(false);
const job = signal<Job<Sweep>>({});
follow(job, () => {
  if (!isWanted.value || read.value.values === undefined) return undefined;
  const { ruleset, varied } = asked.value;
  return {
    kind: "sweep",
    scene: beginning.value,
    contenders: contenders.value.filter((one) => one.ruleset === (ruleset ?? one.ruleset)),
    vary: [{ path: varied.path, values: read.value.values }],
  };
});
const sweep = computed(() => job.value.value);

export function SweepPanel({ lacking }: { lacking: string | undefined }): ComponentChildren {
  useEffect(() => {
    isWanted.value = lacking === undefined;
    return () => {
      isWanted.value = false;
    };
  }, [lacking]);
  const { varied } = asked.value;
  return (
    <>
      <SweepForm />
      <Status lacking={lacking ?? read.value.lacking} />
      {sweep.value?.vary[0] === varied.path && (
        <Rows view={sweepView(sweep.value)} label={varied.label} />
      )}
    </>
  );
}

function SweepForm(): ComponentChildren {
  const { ruleset, all, varied, values } = asked.value;
  const start = (id: string | undefined, path: string): void => {
    const those = sweepablesUnder(id);
    const next = those.find((one) => one.path === path) ?? (those[0] as Sweepable);
    choose({ sweep: { ruleset: id, path: next.path, values: next.values } });
  };
  const setValues = (_: unknown, typed: unknown): void => {
    valuesIn(String(typed ?? ""));
    choose({ sweep: { ruleset, path: varied.path, values: String(typed) } });
  };
  return (
    <section class="sweep-form" aria-label="What to sweep">
      <div class="picks">
        <Pick
          label="Under"
          value={ruleset ?? ""}
          choices={[
            ["", "Every game"],
            ...games.value.map(({ meta }) => [meta.id, meta.title] as const),
          ]}
          onChange={(id) => start(id || undefined, "")}
        />
        <div class="pick">
          <label for="varied">Vary</label>
          <select
            id="varied"
            value={varied.path}
            onChange={({ currentTarget }) => start(ruleset, currentTarget.value)}
          >
            {[...new Set(all.map(({ group }) => group))].map((name) => (
              <optgroup key={name} label={name}>
                {all
                  .filter(({ group }) => group === name)
                  .map(({ path, label }) => (
                    <option key={path} value={path}>
                      {label}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </div>
      </div>
      <SchemaForm key={varied.path} fields={VALUES} value={{ values }} onChange={setValues} />
    </section>
  );
}

function Status({ lacking }: { lacking: string | undefined }): ComponentChildren {
  const title = beginning.value.title ?? table.value.name;
  return (
    <>
      <div class="lead" aria-busy={job.value.done !== undefined}>
        <Downloads
          name="sweep"
          job={job}
          csv={sweepCsv}
          svg={({ drawSweep }, swept) => drawSweep(swept, title)}
        />
      </div>
      <Waiting job={job.value} lacking={lacking} />
    </>
  );
}

function Rows({ view, label }: { view: SweepView; label: string }): ComponentChildren {
  const { names, lines, measure, notes } = view;
  const rows = Array.from({ length: lines.length / names.length }, (_, i) =>
    lines.slice(i * names.length, (i + 1) * names.length),
  );
  const values = rows.map((cells) => valueInWords(cells[0]?.row.values[0]));
  return (
    <section class="swept">
      <h3>{asSentence(measure).slice(0, -1)}</h3>
      <Chart draw={(frame) => sweepChart(view, frame, { axis: label, values })} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys must be able to scroll it. */}
      <div class="scrolls" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{label}</th>
              {names.map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, i) => (
              <tr key={i}>
                <th scope="row">{values[i]}</th>
                {cells.map(({ series, reading, problem }) => (
                  <td key={series} title={problem && asSentence(problem.text)}>
                    {reading ? marked(percent(reading.out, 1), reading) : problem?.kind}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {notes.map((note) => (
        <p key={note} class="aside">
          {asSentence(note)}
        </p>
      ))}
    </section>
  );
}

import { checkScene, own } from "@lobber/core/internal";
import type { Comparison } from "@lobber/odds";
import { smallMaps, wholeBox } from "@lobber/render/layers";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { palette } from "../../map/pen.js";
import { comparedScene, compareJob, comparesVariants, variants } from "../../odds/jobs.js";
import { asSentence, messageOf } from "../../problem.js";
import { order } from "../../state/aiming.js";
import { dialog, report } from "../../state/screen.js";
import { ground, ruleset } from "../../state/store.js";
import { Assumptions } from "../assumptions.js";
import { Mark, OutcomeKey } from "../badges.js";
import { Progress, Switcher } from "../controls.js";
import { Card } from "./card.js";
import { Chart } from "./chart.js";

/** Plot is large, so it comes only when a comparison is first asked for. */
const plots = signal<typeof import("./plots.js") | undefined>(undefined);
const comparison = computed(() => compareJob.value.value);

export function CompareView(): ComponentChildren {
  useEffect(() => {
    import("./plots.js").then(
      (loaded) => {
        plots.value = loaded;
      },
      (error) => report(`The charts were not loaded: ${messageOf(error)}`),
    );
  }, []);
  const { title } = ruleset.value.meta;
  return (
    <main class="compare">
      <div class="lead">
        <div>
          <h2>{ground.value.title ?? "This throw"}</h2>
          <p class="aside">
            Where the grenade goes off, and each figure's chance of being put out of the fight.
            {ground.value.state && " A game that is under way is compared from its start."}
          </p>
        </div>
        <Switcher
          label="Compare"
          chosen={comparesVariants}
          choices={[
            [false, "Every ruleset"],
            [true, "Two variants"],
          ]}
        />
      </div>
      {comparesVariants.value && <Variant title={title} />}
      <State />
      {comparison.value && <Findings comparison={comparison.value} />}
    </main>
  );
}

function State(): ComponentChildren {
  const { problem, value } = compareJob.value;
  return (
    <>
      <Progress job={compareJob.value} label="Comparing" />
      {problem && <p class="problem">{asSentence(problem)}</p>}
      {!problem && !value && (
        <p class="waiting">
          {order.value ? "Working out every roll…" : "Aim a throw first, then compare it here."}
        </p>
      )}
    </>
  );
}

function Variant({ title }: { title: string }): ComponentChildren {
  const { id } = ruleset.value.meta;
  const changes = Object.entries(own(variants.value, id) ?? {}).map(
    ([key, value]) => `${key}: ${JSON.stringify(value)}`,
  );
  const edit = (): void => {
    dialog.value = { kind: "options", ruleset: id, isVariant: true };
  };
  return (
    <div class="row wraps variant">
      <button type="button" class="primary" onClick={edit}>
        Change the variant
      </button>
      <p class="aside">
        {changes.length > 0
          ? `${title} as it is, against ${changes.join(", ")}`
          : `Choose the house rules to set against ${title} as it is.`}
      </p>
    </div>
  );
}

const layout = computed(() => checkScene(comparedScene.value).layout);

function Findings({ comparison }: { comparison: Comparison }): ComponentChildren {
  const { results } = comparison;
  const box = wholeBox(layout.value);
  const width = results.length > 2 ? 300 : 560;
  const height = width * Math.min(0.85, Math.max(0.58, box.height / box.width));
  const maps = smallMaps(layout.value, results, { palette: palette.value, width, height });
  const [drawing, colours] = [plots.value, palette.value];
  return (
    <>
      <div class="contenders">
        {results.map((entry, i) => (
          <Card
            key={i}
            entry={entry}
            index={i}
            map={maps[i]}
            plot={drawing && ((size) => drawing.outcomesPlot(entry, results, colours, size))}
          />
        ))}
      </div>
      <OutcomeKey />
      <div class="curves">
        {results.some(({ accuracy }) => accuracy.length > 0) && (
          <section>
            <h3>Accuracy by range</h3>
            <p class="aside">The chance of landing on the aim point, on open ground.</p>
            <Chart plot={drawing && ((size) => drawing.accuracyPlot(comparison, colours, size))} />
          </section>
        )}
        <section>
          <h3>Blast by distance</h3>
          <p class="aside">The chance that a default figure is put out of the fight.</p>
          <Chart plot={drawing && ((size) => drawing.blastPlot(comparison, colours, size))} />
        </section>
      </div>
      <ul class="key" aria-label="Lines of the charts">
        {results.map(({ label }, i) => (
          <li key={label}>
            <Mark style={i} />
            {label}
          </li>
        ))}
        <li>A hollow mark leans on an assumed rule.</li>
      </ul>
      <Assumed comparison={comparison} />
    </>
  );
}

function Assumed({ comparison: { results } }: { comparison: Comparison }): ComponentChildren {
  if (results.every(({ assumptions }) => assumptions.length === 0)) return null;
  return (
    <section class="assumed">
      <h3>Assumed rules</h3>
      <p class="aside">
        Each stands in for a rule that the game uses, but its source does not print. Replace it with
        the real one.
      </p>
      <div>
        {results.map(
          ({ label, ruleset: { id }, assumptions }, i) =>
            assumptions.length > 0 && (
              <div key={label}>
                <h4>{label}</h4>
                <Assumptions
                  ruleset={id}
                  assumptions={assumptions}
                  isVariant={comparesVariants.value && i === 1}
                />
              </div>
            ),
        )}
      </div>
    </section>
  );
}

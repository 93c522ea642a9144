import { checkScene } from "@lobber/core/files";
import { comparisonCharts } from "@lobber/render/charts";
import { smallMaps, wholeBox } from "@lobber/render/layers";
import type { ComparisonView } from "@lobber/render/views";
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { palette } from "../../map/pen.js";
import { beginning } from "../../state/store.js";
import { Assumptions } from "../assumptions.js";
import { OutcomeKey } from "../badges.js";
import { Card } from "./card.js";
import { Chart } from "./chart.js";
import { variantNamed } from "./choices.js";

interface Props {
  readonly view: ComparisonView;
}

const layout = computed(() => checkScene(beginning.value).layout);

export function Cards({ view }: Props): ComponentChildren {
  const entries = view.contenders.map(({ entry }) => entry);
  const box = wholeBox(layout.value);
  const width = entries.length > 2 ? 300 : 460;
  const height = width * Math.min(0.85, Math.max(0.58, box.height / box.width));
  const maps = smallMaps(layout.value, entries, { palette: palette.value, width, height });
  return (
    <>
      <div class="contenders">
        {view.contenders.map((contender, i) => (
          <Card key={i} view={view} contender={contender} map={maps[i]} />
        ))}
      </div>
      <OutcomeKey />
    </>
  );
}

export function Curves({ view }: Props): ComponentChildren {
  const headings = comparisonCharts(view, { palette: palette.value, width: 400 });
  return (
    <div class="curves">
      {headings.map(({ title, caption }, i) => (
        <section key={title}>
          <h3>{title}</h3>
          <p class="aside">{caption}</p>
          <Chart draw={(frame) => comparisonCharts(view, frame)[i]?.chart} />
        </section>
      ))}
    </div>
  );
}

export function Assumed({ view }: Props): ComponentChildren {
  const leaning = view.contenders.filter(({ entry }) => entry.assumptions.length > 0);
  if (leaning.length === 0) return null;
  return (
    <section class="assumed">
      <h3>Assumed rules</h3>
      <p class="aside">
        Each stands in for a rule that the game uses, but its source does not print. Replace it with
        the real one.
      </p>
      <div>
        {leaning.map(({ title, entry: { label, ruleset, assumptions } }) => (
          <div key={label}>
            <h4>{title}</h4>
            <Assumptions
              ruleset={ruleset.id}
              assumptions={assumptions}
              variant={variantNamed(label)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}

import type { LobberError } from "@lobber/core";
import { mistakesIn, throwsOf } from "@lobber/core/files";
import { withValue } from "@lobber/core/json";
import type { Comparison } from "@lobber/odds";
import { comparisonView } from "@lobber/render/views";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { labelOfPath } from "../forms/labels.js";
import type { Edit } from "../game/edits.js";
import { follow, type Job } from "../odds/jobs.js";
import { asSentence, causeOf } from "../problem.js";
import { attempt, view } from "../state/screen.js";
import { beginning, edit, ruleset, written } from "../state/store.js";
import { Cards, Curves } from "../views/compare/findings.js";
import { Waiting } from "../views/compare/parts.js";

const isAimed = computed(() => throwsOf(beginning.value).length > 0);

const job = signal<Job<Comparison>>({});
follow(job, () => {
  if (view.value !== "rules" || !isAimed.value || ruleset.value.file === undefined)
    return undefined;
  const { id, title } = ruleset.value.meta;
  const contenders = [{ label: title, ruleset: id }];
  return { kind: "compare", scene: beginning.value, contenders, bestAim: false };
});
const comparison = computed(() => job.value.value);

/** The table's throw under the rules as they stand, and their curves. */
export function Preview(): ComponentChildren {
  const found = comparison.value && comparisonView(comparison.value);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys must be able to scroll it.
    <section class="preview" aria-label="The odds under these rules" tabIndex={0}>
      <Status />
      {found && <Cards view={found} />}
      {found && <Curves view={found} />}
    </section>
  );
}

/** What the scene gives these rules and they no longer take, such as a stat that has been renamed. */
const outdated = computed(() =>
  mistakesIn(written.value, { rulesets: [ruleset.value] }).flatMap((mistake) => {
    const removal = removalOf(mistake);
    return removal ? { ...removal, cause: causeOf(mistake) } : [];
  }),
);

function removalOf({ path = [] }: LobberError): { what: string; edit: Edit } | undefined {
  const start = path.indexOf("rules");
  if (start < 0) return undefined;
  const [top, index] = path;
  const keys = path.slice(0, start + 3).map(String);
  const name = labelOfPath(keys.slice(start));
  const { figures, throw: order } = written.value;
  const id = top === "figures" ? figures?.[Number(index)]?.id : undefined;
  if (id !== undefined)
    return { what: `${id}'s ${name}`, edit: { type: "figure", id, path: keys.slice(2) } };
  if (top === "throw" && order)
    return {
      what: `The throw's ${name}`,
      edit: { type: "aim", order: withValue(order, keys.slice(1), undefined) },
    };
  return top === "rules"
    ? { what: `The option ${name}`, edit: { type: "set", path: keys } }
    : undefined;
}

function Status(): ComponentChildren {
  if (outdated.value.length === 0)
    return (
      <Waiting
        job={job.value}
        lacking={isAimed.value ? undefined : "Aim a throw, and its odds show here."}
      />
    );
  return outdated.value.map((one) => (
    <p key={one.what} class="problem">
      {one.what} no longer fits these rules. {asSentence(one.cause)}{" "}
      <button
        type="button"
        class="link"
        aria-label={`Clear ${one.what}`}
        onClick={() => attempt(() => edit(one.edit))}
      >
        Clear
      </button>
    </p>
  ));
}

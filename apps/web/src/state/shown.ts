import type { Scene } from "@lobber/core";
import { checkScene, withConfig } from "@lobber/core/files";
import type { Layout } from "@lobber/core/geometry";
import { computed } from "@preact/signals";
import { withoutActions } from "../game/order.js";
import { resultAt } from "../game/play.js";
import { sceneAt } from "../game/table.js";
import { table } from "./document.js";
import { moment, view } from "./screen.js";
import { steady } from "./steady.js";
import { config, ground, layout, rules } from "./store.js";

// The one moment of the fight that the map and the panel both show.

/** Undefined while the next throw is being prepared, or the scene edited. */
export const shownMoment = computed(() =>
  view.value === "throw" && !table.value.asked ? moment.value : undefined,
);

const course = steady(() => {
  const { start, steps } = table.value;
  return { start, steps };
});

interface Shown {
  readonly ground: Scene;
  readonly layout: Layout;
}

function shownAt(steps: number): Shown {
  try {
    const then = withConfig(withoutActions(sceneAt(course.value, steps)), config.value);
    return { ground: then, layout: checkScene(then).layout };
  } catch {
    // Only the present is checked when a table is opened, and a link may hold anything.
    return { ground: ground.value, layout: layout.value };
  }
}

/** Whether the map shows the scene as it stands, so that what is on it can be dragged. */
export const showsPresent = computed(() =>
  course.value.steps
    .slice(shownMoment.value ?? Infinity)
    .every((step) => step.type === "edit" && step.edit.type === "aim"),
);

export const shown = computed(
  (): Shown =>
    showsPresent.value
      ? { ground: ground.value, layout: layout.value }
      : shownAt(shownMoment.value ?? 0),
);

/** The moment after the latest play. */
export const lastPlayed = computed(
  () => course.value.steps.findLastIndex(({ type }) => type === "play") + 1,
);

const reported = computed(() => shownMoment.value ?? lastPlayed.value);
/** The working of the step that is shown, or else of the latest. */
export const result = computed(() => resultAt(course.value, reported.value, rules.value));

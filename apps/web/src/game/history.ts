import { formatCount, formatPoint, type SceneAction } from "@lobber/core";
import type { Edit } from "./edits.js";
import { type Course, type Step, sceneAt } from "./table.js";

export interface Entry {
  /** How many steps lead to it. */
  readonly moment: number;
  readonly text: string;
}

/** The moments of a fight, in words. Taking aim is not one. */
export function historyOf(table: Course): Entry[] {
  const entries = table.steps.flatMap((step, i): Entry[] => {
    const text = describe(step);
    const round = sceneAt(table, i).state?.round ?? 1;
    return text === undefined ? [] : [{ moment: i + 1, text: `Round ${round}: ${text}` }];
  });
  return [{ moment: 0, text: "The start" }, ...entries];
}

function describe(step: Step): string | undefined {
  if (step.type === "edit") return describeEdit(step.edit);
  if (step.type === "untold") return "steps that were not recorded";
  const [first, ...rest] = step.play.actions;
  if (first === undefined) return "it is played out";
  if (rest.length > 0) return `a sequence of ${formatCount(rest.length + 1, "action")}`;
  return describeAction(first);
}

function describeAction({ throw: order, wait, reload }: SceneAction): string {
  if (order === undefined) {
    if (reload !== undefined) return `${reload} reloads`;
    return wait === undefined ? "an action" : "the round ends";
  }
  const { by, at, grenade = "frag", placed, delivery = "hand" } = order;
  if (placed) return `${grenade} is placed`;
  const target = Array.isArray(at) ? formatPoint(at) : typeof at === "string" ? at : "the spot";
  return `${by} ${delivery === "hand" ? "throws" : "fires"} ${grenade} at ${target}`;
}

function describeEdit(edit: Edit): string | undefined {
  switch (edit.type) {
    case "aim":
      return undefined;
    case "set":
      return edit.path[0] === "rules" ? "an option is changed" : `the ${edit.path[0]} is changed`;
    case "grid":
      return "the grid is changed";
    case "add":
      return `${edit.figure.id} arrives`;
    case "remove":
      return `${edit.id} is removed`;
    case "figure":
      if (edit.path[0] === "at") return `${edit.id} moves`;
      if (edit.path[0] === "id") return `${edit.id} is renamed ${edit.value}`;
      return typeof edit.value === "string" || typeof edit.value === "number"
        ? `${edit.id}'s ${edit.path.at(-1)} becomes ${edit.value}`
        : `${edit.id} is changed`;
    case "wall":
      if (edit.path[0] === "open")
        return `a ${edit.wall.kind} is ${edit.value ? "opened" : "shut"}`;
      return "a wall is changed";
    default:
      return "the map is changed";
  }
}

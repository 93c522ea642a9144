import {
  type Played,
  type Result,
  type Ruleset,
  play as resolve,
  type Scene,
  type SceneAction,
} from "@lobber/core";
import { type Config, listLetters, withConfig } from "@lobber/core/files";
import { sameValue } from "@lobber/core/json";
import { changesBetween, withChanges } from "./changes.js";
import { orderOf, withActions, withoutActions } from "./order.js";
import { type Course, type Play, sceneAt, type Table } from "./table.js";

export interface Rules {
  readonly ruleset: Ruleset;
  readonly config: Config;
}

/** It throws `RollNeeded` if the play's dice run out. */
export function playOn(scene: Scene, { actions, ...options }: Play, rules: Rules): Played {
  const ground = withConfig(withoutActions(scene), rules.config);
  return resolve({ ...ground, actions }, rules.ruleset, options);
}

/** The table with one more step. `next` is what is planned after it: by default, the same throw. */
export function afterPlay(
  table: Table,
  play: Play,
  rules: Rules,
  next?: readonly SceneAction[],
): Table {
  const before = sceneAt(table);
  const { after } = playOn(before, play, rules);
  // Only what the play changed is taken, so that the config is not written into the scene.
  const ground = listLetters(withoutActions(before));
  const played = withChanges(ground, changesBetween(withConfig(ground, rules.config), after));
  const changes = changesBetween(before, withActions(played, next ?? sameThrow(before, played)));
  return { ...table, asked: undefined, steps: [...table.steps, { type: "play", play, changes }] };
}

function sameThrow(before: Scene, { figures = [] }: Scene): SceneAction[] {
  const order = orderOf(before);
  const isThere = (name: unknown): boolean =>
    typeof name !== "string" || figures.some(({ id }) => id === name);
  return order && isThere(order.by) && isThere(order.at) ? [{ throw: order }] : [];
}

/** The working of the step that leads to a moment, unless the rules now make something else of it. */
export function resultAt(table: Course, moment: number, rules: Rules): Result | undefined {
  const step = table.steps[moment - 1];
  if (step?.type !== "play" || step.events) return undefined;
  const harm = ({ figures = [] }: Scene): unknown =>
    figures.map(({ state }) => [state?.outcome ?? "unharmed", state?.damage ?? 0]);
  try {
    const { result, after } = playOn(sceneAt(table, moment - 1), step.play, rules);
    return sameValue(harm(after), harm(sceneAt(table, moment))) ? result : undefined;
  } catch {
    return undefined;
  }
}

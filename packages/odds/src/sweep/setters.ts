import {
  advance,
  direction,
  distance,
  type Length,
  type Point,
  parseLength,
  type Ruleset,
  type Scene,
} from "@lobber/core";
import {
  badInput,
  type CheckedScene,
  looseName,
  placesOf,
  quote,
  readAssignment,
  suggest,
  throwsOf,
  withTypedValue,
} from "@lobber/core/files";
import { withValue } from "@lobber/core/json";
import type { Staged } from "../compare/variants.js";

/** Gives a scene one value, for the row of one ruleset. */
export type Setter = (scene: Scene, value: unknown, row: Staged & { ruleset: Ruleset }) => Scene;

const HOLDERS = ["thrower", "target", "with"] as const;

/** A path that leads nowhere is refused here once, and not in every row. */
export function setterFor(path: string, checked: CheckedScene, rulesets: Ruleset[]): Setter {
  const { keys } = readAssignment(`${path}=`);
  const [first = "", ...rest] = keys;
  const head = looseName(first);
  if (head === "range" && rest.length === 0) return rangeSetter(checked);

  const holder = HOLDERS.find((name) => name === head);
  if (holder === undefined) {
    checkRulesetIn(keys, rulesets);
    withTypedValue(checked.scene, keys, null);
    return (scene, value) => withTypedValue(scene, keys, value).scene;
  }
  if (rest.length === 0) throw badInput("usage", `${holder} needs a key, as in ${holder}.KEY`);
  placesOf(checked.scene, holder, { keys: rest, value: null }, rulesets);
  return (written, value, { ruleset }) => {
    const { scene, paths } = placesOf(written, holder, { keys: rest, value }, rulesets);
    const isOwn = (steps: (typeof paths)[number]): boolean =>
      !steps.includes("rules") || steps[steps.indexOf("rules") + 1] === ruleset.meta.id;
    return paths
      .filter(isOwn)
      .reduce((last, steps) => withTypedValue(last, steps, value).scene, scene);
  };
}

/** A scene ignores the keys of a ruleset that is not loaded, so every row would be the same. */
function checkRulesetIn(keys: readonly string[], rulesets: readonly Ruleset[]): void {
  const place = keys.findIndex((key) => looseName(key) === "rules");
  const id = place === -1 ? undefined : keys[place + 1];
  const ids = rulesets.map(({ meta }) => meta.id);
  if (id !== undefined && !ids.includes(id.trim().toLowerCase()))
    throw badInput("unknown-id", `${quote(id)} is no ruleset of this sweep. ${suggest(id, ids)}`);
}

/** Moves the aim point along the line of the throw, and with it all but the thrower. */
function rangeSetter({ scene, layout }: CheckedScene): Setter {
  const [action, ...others] = layout.actions;
  const isOpen = scene.map === undefined && layout.board.obstacles.length === 0;
  if (action?.type !== "throw" || action.throw.by === undefined || others.length > 0 || !isOpen)
    throw badInput("usage", "the range can vary only for a single throw on open ground");
  const { by } = action.throw;

  return (written, value, { checked, cellsIn }) => {
    const { board, figures, actions } = checked.layout;
    const { at: target } = (actions[0] as typeof action).throw;
    const placeOf = (id: unknown): Point | undefined => figures.find((one) => one.id === id)?.at;
    const [from, aim] = [placeOf(by) as Point, placeOf(target) ?? (target as Point)];
    const length = typeof value === "number" ? value : String(value);
    const further = (cellsIn?.(length) ?? inCells(length, board.cell)) - distance(from, aim);
    const moved = (at: Point): Point => advance(at, direction(from, aim), further);
    const changed = figures.reduce(
      (last, { id, at }, i) =>
        id === by ? last : withValue(last, ["figures", i, "at"], moved(at)),
      written,
    );
    const path = [...(throwsOf(written)[0]?.path ?? []), "at"];
    return typeof target === "string" ? changed : withValue(changed, path, moved(aim));
  };
}

function inCells(length: string | number, cell: Length): number {
  const range = parseLength(typeof length === "number" ? `${length} ${cell.unit}` : length);
  return range.unit === cell.unit ? range.amount / cell.amount : range.feet / cell.feet;
}

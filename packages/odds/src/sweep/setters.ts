import {
  advance,
  direction,
  distance,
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
  withValue,
} from "@lobber/core/files";

/** Gives a scene one value, for the row of one ruleset. */
export type Setter = (scene: Scene, value: unknown, ruleset: Ruleset) => Scene;

const HOLDERS = ["thrower", "target", "with"] as const;

/** A path that leads nowhere is an error here, since it would be one in every row. */
export function setterFor(path: string, checked: CheckedScene, rulesets: Ruleset[]): Setter {
  const { keys } = readAssignment(`${path}=`);
  const [first = "", ...rest] = keys;
  const head = looseName(first);
  if (head === "range" && rest.length === 0) return rangeSetter(checked);

  const holder = HOLDERS.find((name) => name === head);
  if (holder === undefined) {
    checkRulesetIn(keys, rulesets);
    withValue(checked.scene, keys, null);
    return (scene, value) => withValue(scene, keys, value).scene;
  }
  if (rest.length === 0) throw badInput("usage", `${holder} needs a key, as in ${holder}.KEY`);
  placesOf(checked.scene, holder, { keys: rest, value: null }, rulesets);
  return (written, value, ruleset) => {
    const { scene, paths } = placesOf(written, holder, { keys: rest, value }, rulesets);
    const isOwn = (steps: (typeof paths)[number]): boolean =>
      !steps.includes("rules") || steps[steps.indexOf("rules") + 1] === ruleset.meta.id;
    return paths.filter(isOwn).reduce((last, steps) => withValue(last, steps, value).scene, scene);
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

/** Moves the aim point along the line of the throw, and with it everyone but the thrower. */
function rangeSetter({ scene: base, layout: { board, figures, actions } }: CheckedScene): Setter {
  const [action] = actions;
  const order = actions.length === 1 && action?.type === "throw" ? action.throw : undefined;
  const thrower = figures.find(({ id }) => id === order?.by);
  if (!order || !thrower || board.obstacles.length > 0 || base.map !== undefined)
    throw badInput("usage", "the range can vary only for a single throw on open ground");
  const aim = figures.find(({ id }) => id === order.at)?.at ?? (order.at as Point);
  const heading = direction(thrower.at, aim);

  return (scene, value) => {
    const { cell } = board;
    const range = parseLength(typeof value === "number" ? `${value} ${cell.unit}` : String(value));
    const cells = range.unit === cell.unit ? range.amount / cell.amount : range.feet / cell.feet;
    const moved = (at: Point): Point => advance(at, heading, cells - distance(thrower.at, aim));
    let changed = scene;
    figures.forEach(({ id, at }, i) => {
      if (id !== thrower.id) changed = withValue(changed, ["figures", i, "at"], moved(at)).scene;
    });
    const path = throwsOf(scene)[0]?.path ?? [];
    return typeof order.at === "string"
      ? changed
      : withValue(changed, [...path, "at"], moved(aim)).scene;
  };
}

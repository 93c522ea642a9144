import type { Scene, SceneAction, SceneFigure } from "@lobber/core";
import { badInput, quote } from "@lobber/core/files";
import { overlay, withValue } from "@lobber/core/json";
import { drawnOut } from "./ground-edits.js";
import { actionsOf, withActions } from "./order.js";

export function figureIn({ figures = [] }: Scene, id: string): SceneFigure {
  const figure = figures.find((one) => one.id === id);
  if (figure === undefined) throw badInput("unknown-id", `there is no figure ${quote(id)}`);
  return figure;
}

interface FigureValue {
  readonly id: string;
  readonly path: readonly string[];
  readonly value?: unknown;
  readonly keeps?: Partial<SceneFigure> | undefined;
}

export function withFigureValue(given: Scene, { id, path, value, keeps }: FigureValue): Scene {
  const scene = drawnOut(given);
  const old = figureIn(scene, id);
  const whole = overlay(keeps, outdatesOutcome(old, path, value) ? unjudged(old) : old);
  const figure = withValue(whole, path, value);
  const changed = { ...scene, figures: scene.figures?.map((one) => (one === old ? figure : one)) };
  return figure.id === id ? changed : renamed(changed, id, figure.id);
}

const unjudged = (figure: SceneFigure): SceneFigure =>
  withValue(figure, ["state", "outcome"], undefined);

/** A played figure's outcome is written down, and must follow its damage and conditions again. */
function outdatesOutcome(
  { state }: SceneFigure,
  [group, key]: readonly string[],
  value: unknown,
): boolean {
  if (group !== "state" || (key !== "damage" && key !== "conditions")) return false;
  const isHealed = key === "damage" && !value;
  return isHealed || state?.outcome === "unharmed" || state?.outcome === "hindered";
}

function renamed(scene: Scene, old: string, id: string): Scene {
  const name = <V>(given: V): V | string => (given === old ? id : given);
  const followed = (action: SceneAction): SceneAction => {
    const { throw: order, move, set, reload, remove } = action;
    if (order) return { throw: { ...order, by: name(order.by), at: name(order.at) } };
    if (move) return { move: { ...move, who: name(move.who) } };
    if (set) return { set: { ...set, who: name(set.who) } };
    if (reload) return { reload: name(reload) };
    return remove ? { remove: name(remove) } : action;
  };
  // A ruleset's record of a throw is its own, and may name a figure anywhere.
  const within = <V>(record: V): V =>
    record && JSON.parse(JSON.stringify(record), (_, value) => name(value));
  const thrown = <V extends { by?: { id: string } | undefined; carry?: unknown }>(one: V): V => ({
    ...one,
    by: one.by && { ...one.by, id: name(one.by.id) },
    carry: within(one.carry),
  });
  const { state } = scene;
  const now = state && {
    ...state,
    live: state.live?.map(thrown),
    clouds: state.clouds?.map(thrown),
    spent: state.spent?.map(thrown),
  };
  return withActions({ ...scene, ...(now && { state: now }) }, actionsOf(scene).map(followed));
}

/**
 * Its own actions go with it, and throws at it are aimed at where it stood. A lone throw keeps its
 * grenade and declarations, and passes to another figure.
 */
export function withoutFigure(given: Scene, id: string): Scene {
  const scene = drawnOut(given);
  const gone = figureIn(scene, id);
  const figures = (scene.figures ?? []).filter((figure) => figure !== gone);
  const heir = figures.find(({ team }) => team === gone.team) ?? figures[0];
  const actions = actionsOf(scene);
  const followed = (action: SceneAction): SceneAction[] => {
    const { throw: order, move, set, reload, remove } = action;
    if (order === undefined)
      return (move?.who ?? set?.who ?? reload ?? remove) === id ? [] : [action];
    const aimed = order.at === id ? { ...order, at: gone.at } : order;
    if (order.by !== id) return [{ throw: aimed }];
    if (actions.length > 1) return [];
    return [{ throw: { ...aimed, by: heir?.id, ...(!heir && { placed: true }) } }];
  };
  return withActions({ ...scene, figures }, actions.flatMap(followed));
}

/** A, B... Z, then A2. */
export function freeId(taken: ReadonlySet<string>): string {
  for (let n = 0; ; n++) {
    const id = String.fromCharCode(65 + (n % 26)) + (n < 26 ? "" : Math.floor(n / 26) + 1);
    if (!taken.has(id)) return id;
  }
}

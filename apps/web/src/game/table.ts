import {
  type DiceEntry,
  type Played,
  type Posture,
  play,
  type Ruleset,
  type Scene,
} from "@lobber/core";
import { checkScene } from "@lobber/core/internal";
import { orderOf } from "./order.js";

/** One press of Throw or End round: all that it takes to play it again. */
export interface Step {
  readonly scene: Scene;
  readonly seed: string;
  /** The totals that were typed, if the dice were real. */
  readonly dice?: readonly DiceEntry[] | undefined;
  readonly wait: boolean;
}

export interface Picture {
  readonly blob: Blob;
  /** In cells. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Everything that the user has made. Undo goes back to an earlier one of these. */
export interface Table {
  /** As it stands now. Its throw is the one being aimed. */
  readonly scene: Scene;
  readonly ruleset: string;
  readonly last?: Step | undefined;
  /** How the figures stood before the first step. */
  readonly start?: readonly { id: string; at: [number, number]; posture: Posture }[] | undefined;
  readonly picture?: Picture | undefined;
}

const playedSteps = new WeakMap<Step, Played>();

export function playStep(step: Step, ruleset: Ruleset): Played {
  const played = playedSteps.get(step) ?? play(step.scene, ruleset, step);
  playedSteps.set(step, played);
  return played;
}

/** The table once a step has been played. The same throw stays aimed, if it still can be made. */
export function afterStep(table: Table, step: Step, ruleset: Ruleset): Table {
  const { after } = playStep(step, ruleset);
  const order = orderOf(table.scene);
  const start =
    table.start ??
    checkScene(step.scene).layout.figures.map(({ id, at: [x, y], posture }) => ({
      id,
      at: [x, y] as [number, number],
      posture,
    }));
  const scene = firstValid(order ? [{ ...after, throw: order }] : [], after);
  return { ...table, scene, last: step, start };
}

/** The same map, with no wounds, fuses or rounds, and the figures back where they began. */
export function restarted(table: Table): Table {
  if (table.scene.state === undefined) return { ...table, last: undefined };
  const { state: _, figures = [], ...rest } = table.scene;
  const healed = figures.map(({ state: _, ...figure }) => figure);
  const places = new Map(table.start?.map((place) => [place.id, place]));
  const returned = healed.map((figure) => ({ ...figure, ...places.get(figure.id) }));
  const scene = firstValid([{ ...rest, figures: returned }], { ...rest, figures: healed });
  return { ...table, scene, last: undefined, start: undefined };
}

function firstValid(scenes: readonly Scene[], otherwise: Scene): Scene {
  const isValid = (scene: Scene): boolean => {
    try {
      return Boolean(checkScene(scene));
    } catch {
      return false;
    }
  };
  return scenes.find(isValid) ?? otherwise;
}

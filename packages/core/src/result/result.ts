import type { Zone } from "../blast/rule.js";
import type { Roll } from "../dice/roll.js";
import { type Point, reported, reportedElevation } from "../geometry/point.js";
import { plain } from "../json.js";
import type { Condition, Outcome, Posture } from "../ruleset/figure.js";
import type { Assumption } from "../ruleset/meta.js";
import { reportedOutcome } from "../runner/status.js";
import type { World, WorldFigure } from "../runner/world.js";
import type { Scene } from "../scene/schema.js";
import type { LogEvent } from "./events.js";

export interface FigureResult {
  readonly outcome: Outcome;
  readonly damage: number;
  /** Every condition that it had at any time during the result. */
  readonly conditions: readonly string[];
  /** What its conditions apply to, where the ruleset says: `{ crippled: ["left leg"] }`. */
  readonly details?: Readonly<Record<string, readonly string[]>>;
  readonly at: Point;
  /** In cells, here and throughout a result. It is left out where it is 0. */
  readonly elevation?: number;
  readonly size?: number;
  readonly posture: Posture;
  readonly team: string;
}

/** How things stand when a result ends. */
export interface ResultState {
  readonly round: number;
  /** Those that are still in the scene, with only the conditions that have not lapsed. */
  readonly figures: Readonly<
    Record<string, { readonly outcome: Outcome; readonly conditions: readonly Condition[] }>
  >;
  readonly live: readonly {
    readonly grenade: string;
    readonly order: number;
    readonly at: Point;
    readonly due: number;
  }[];
  /** `rounds` counts the round ends that each will still act at. */
  readonly clouds: readonly (Zone & {
    readonly order: number;
    readonly at: Point;
    readonly elevation?: number;
    readonly rounds: number;
  })[];
  /** Those that are open, broken or damaged. `wall` is a place in the scene's `walls`. */
  readonly walls: readonly {
    readonly wall: number;
    readonly id?: string | undefined;
    readonly open: boolean;
    readonly broken: boolean;
    readonly damage: number;
  }[];
}

/** What happened, as JSON. It holds all that `replay` needs. */
export interface Result {
  readonly version: number;
  /** The version of the engine that made it. */
  readonly lobber: string;
  /** `file` is the text of the ruleset file, if it came from one. */
  readonly ruleset: { readonly id: string; readonly version: string; readonly file?: string };
  /** Present if Lobber rolled any of the dice. */
  readonly seed?: string;
  readonly detonations: readonly {
    readonly at: Point;
    readonly round: number;
    readonly grenade: string;
  }[];
  readonly figures: Readonly<Record<string, FigureResult>>;
  /** Absent only from a result that Lobber 0.1.0 stored. */
  readonly state?: ResultState;
  /** `eventsOf` gives them with their types. */
  readonly events: readonly LogEvent[];
  readonly assumptions: readonly Assumption[];
  readonly rolls: readonly Roll[];
  readonly wait: boolean;
  readonly scene: Scene;
}

export function figureResult(figure: WorldFigure): FigureResult {
  const { state, at, size, posture, team } = figure;
  const details = state.conditions.flatMap(({ name, details }) =>
    details ? [[name, [...details]]] : [],
  );
  return {
    outcome: reportedOutcome(state),
    damage: state.damage,
    conditions: [...state.had],
    ...(details.length > 0 && { details: Object.fromEntries(details) }),
    at: reported(at),
    ...reportedElevation(figure),
    ...(size !== undefined && { size }),
    posture,
    team,
  };
}

export function resultState({ round, figures, live, clouds, board }: World): ResultState {
  return plain({
    round,
    figures: Object.fromEntries(
      figures.map(({ id, state: { outcome, conditions } }) => [id, { outcome, conditions }]),
    ),
    live: live.map(({ grenade: { name, order, at }, due }) => ({
      grenade: name,
      order,
      at: reported(at),
      due,
    })),
    clouds: clouds.map(({ grenade: { order, at, elevation }, cloud, age, left }) => {
      const { label, radii, shape, throughWalls } = cloud;
      const radius = radii?.[age] ?? radii?.at(-1) ?? cloud.radius;
      return {
        order,
        at: reported(at),
        ...reportedElevation({ elevation }),
        label,
        radius,
        shape,
        throughWalls,
        rounds: left,
      };
    }),
    walls: board.walls.flatMap(({ id, open, broken = false, damage = 0 }, wall) =>
      open || damage > 0 ? { wall, id, open, broken, damage } : [],
    ),
  });
}

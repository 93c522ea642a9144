import type { Chance } from "../dice/dice.js";
import type { SceneBoard } from "../geometry/board.js";
import type { Point } from "../geometry/point.js";
import type { Delivery, Figure, FigureState } from "../ruleset/figure.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import type { Cloud } from "../ruleset/stages.js";
import type { EventLog } from "./event-log.js";

/** An exposure that a figure has still to suffer. */
export interface Pending {
  readonly round: number;
  readonly order: number;
  readonly exposure: unknown;
}

/** A figure's state, with what only the runner needs. */
export interface Status extends FigureState {
  /** Every condition that it has had during this result, sorted. */
  readonly had: readonly string[];
  readonly later: readonly Pending[];
}

export interface Fighter extends Figure {
  readonly state: Status;
}

export interface Grenade {
  /** Counts the throws of the game, from 1. */
  readonly order: number;
  readonly name: string;
  readonly card: unknown;
  readonly declared: unknown;
  readonly delivery: Delivery;
  readonly by: { readonly id: string; readonly team: string } | undefined;
  readonly from: Point;
  readonly aim: Point;
  readonly at: Point;
  readonly carry: unknown;
}

export interface LiveGrenade {
  readonly grenade: Grenade;
  /** The round at whose end it goes off. */
  readonly due: number;
}

export interface LiveCloud {
  readonly grenade: Grenade;
  readonly cloud: Cloud;
}

/** The game at one moment. It is never changed: each step makes the next one. */
export interface World {
  readonly round: number;
  readonly thrown: number;
  readonly board: SceneBoard;
  readonly figures: readonly Fighter[];
  /** Those that were removed, as they were when they left. */
  readonly gone: readonly Fighter[];
  readonly live: readonly LiveGrenade[];
  readonly clouds: readonly LiveCloud[];
}

/** A ruleset with one scene's options. */
export interface Rules {
  readonly ruleset: Ruleset;
  readonly options: unknown;
  /** The declarations of a plain throw. */
  readonly undeclared: unknown;
}

/** What stays the same through one playing of a game. */
export interface Run {
  readonly rules: Rules;
  readonly chance: Chance;
  readonly log: EventLog | undefined;
  /** Called as each piece of a ruleset's code is entered. */
  readonly beginStage?: () => void;
  readonly onDetonation?: (grenade: Grenade, round: number) => void;
}

export function figureNamed(world: World, id: string): Fighter | undefined {
  return world.figures.find((figure) => figure.id === id);
}

export function living(world: World): readonly Fighter[] {
  return world.figures.filter((figure) => figure.state.outcome !== "dead");
}

export function withFigure(world: World, changed: Fighter): World {
  return {
    ...world,
    figures: world.figures.map((figure) => (figure.id === changed.id ? changed : figure)),
  };
}

import type { Cloud } from "../blast/rule.js";
import type { Chance } from "../dice/dice.js";
import type { Point } from "../geometry/point.js";
import type { SceneBoard } from "../geometry/scene-board.js";
import type { EventLog } from "../result/event-log.js";
import type { Delivery, Figure, FigureState } from "../ruleset/figure.js";
import type { Ruleset } from "../ruleset/ruleset.js";

/** An exposure that a figure has still to suffer. */
export interface Pending {
  readonly round: number;
  readonly order: number;
  readonly exposure: unknown;
  readonly early?: boolean | undefined;
}

/** A figure's state, with what only the runner needs. */
export interface WorldState extends FigureState {
  /** Every condition that it has had during this result, sorted. */
  readonly had: readonly string[];
  readonly later: readonly Pending[];
}

export interface WorldFigure extends Figure {
  readonly state: WorldState;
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
  /** Its elevation in cells. Until it has landed, this is the elevation of its aim. */
  readonly elevation: number;
  readonly carry: unknown;
  /** Whether it lies where its first thrower meant it to. */
  readonly onTarget: boolean;
}

export interface LiveGrenade {
  readonly grenade: Grenade;
  /** The round at whose end it goes off. */
  readonly due: number;
}

export interface LiveCloud {
  readonly grenade: Grenade;
  readonly cloud: Cloud;
  /** How many round ends it has acted at, and how many more it will. */
  readonly age: number;
  readonly left: number;
}

/** The game at one moment. It is never changed: each step makes the next one. */
export interface World {
  readonly round: number;
  readonly thrown: number;
  readonly board: SceneBoard;
  readonly figures: readonly WorldFigure[];
  /** Those that were removed, as they were when they left. */
  readonly gone: readonly WorldFigure[];
  readonly live: readonly LiveGrenade[];
  readonly clouds: readonly LiveCloud[];
  /** Grenades whose later effects are still to come, and may move a figure. */
  readonly spent: readonly Grenade[];
}

/** A ruleset with one scene's options. */
export interface Rules {
  readonly ruleset: Ruleset;
  readonly options: unknown;
  /** The declarations of a plain throw. */
  readonly undeclared: unknown;
  /** The scene's choice of what stops a miss, if it makes one. */
  readonly misses?: "from-aim" | "strike" | undefined;
  /** The walls that its blasts may break, each as its places among the board's obstacles. */
  readonly breakable: readonly (readonly number[])[];
}

/** What stays the same through one playing of a game. */
export interface Run {
  readonly rules: Rules;
  readonly dice: {
    readonly chance: Chance;
    /** How many times chance has decided anything. It tells whether a step rolled. */
    readonly count: number;
    /** Called as each piece of a ruleset's code is entered. */
    beginStage(): void;
  };
  readonly log: EventLog | undefined;
  readonly onDetonation?: (grenade: Grenade, round: number) => void;
  readonly onWarning?: (text: string) => void;
  /** Called when a figure is about to be moved by an effect. */
  readonly onMove?: (() => void) | undefined;
  /** Called when a rule reads a cloud's age, and so may treat no two of its rounds alike. */
  readonly onAgeRead?: () => void;
}

export function figureNamed(world: World, id: string): WorldFigure | undefined {
  return world.figures.find((figure) => figure.id === id);
}

const isDead = (figure: WorldFigure): boolean => figure.state.outcome === "dead";

export function living({ figures }: World): readonly WorldFigure[] {
  return figures.some(isDead) ? figures.filter((figure) => !isDead(figure)) : figures;
}

export function withFigure(world: World, changed: WorldFigure): World {
  return {
    ...world,
    figures: world.figures.map((figure) => (figure.id === changed.id ? changed : figure)),
  };
}

/** Whether anything is still to happen as rounds pass. */
export function isPending(world: World): boolean {
  return (
    world.live.length > 0 ||
    world.clouds.length > 0 ||
    world.figures.some(({ state }) => state.later.length > 0)
  );
}

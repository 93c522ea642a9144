import manifest from "../../package.json" with { type: "json" };
import { freshSeed, type Random, seeded } from "../dice/random.js";
import { type DiceEntry, type Roll, TableDice } from "../dice/table-dice.js";
import { badInput, LobberError } from "../errors.js";
import { type Point, reported } from "../geometry/point.js";
import type { Outcome, Posture } from "../ruleset/figure.js";
import type { Assumption, Ruleset } from "../ruleset/ruleset.js";
import { arrivalsOf } from "../scene/arrivals.js";
import type { Scene } from "../scene/schema.js";
import { plain } from "../values.js";
import { perform, settle } from "./actions.js";
import { EventLog, type LogEvent } from "./event-log.js";
import { type Game, prepare } from "./game.js";
import { guarded, rulesetFault } from "./guard.js";
import { isPending } from "./rounds.js";
import { sceneAfter } from "./save.js";
import { reportedOutcome } from "./status.js";
import type { Fighter, Run, World } from "./world.js";

const RESULT_VERSION = 1;

export interface ResolveOptions {
  /** Without it, a fresh seed is drawn. The result carries whichever was used. */
  readonly seed?: string | undefined;
  /** One total for each roll, in the ruleset's order. Without it, Lobber rolls them all. */
  readonly dice?: readonly DiceEntry[] | undefined;
  /** False stops after the last action, with any grenades still live. */
  readonly wait?: boolean | undefined;
}

export interface FigureResult {
  readonly outcome: Outcome;
  readonly damage: number;
  /** Every condition that it had at any time during the result. */
  readonly conditions: readonly string[];
  readonly at: Point;
  readonly posture: Posture;
  readonly team: string;
}

/** What happened, as JSON. It holds all that `replay` needs. */
export interface Result {
  readonly version: number;
  /** The version of the engine that made it. */
  readonly lobber: string;
  readonly ruleset: { readonly id: string; readonly version: string };
  /** Present if Lobber rolled any of the dice. */
  readonly seed?: string;
  readonly detonations: readonly {
    readonly at: Point;
    readonly round: number;
    readonly grenade: string;
  }[];
  readonly figures: Readonly<Record<string, FigureResult>>;
  readonly events: readonly LogEvent[];
  readonly assumptions: readonly Assumption[];
  readonly rolls: readonly Roll[];
  readonly wait: boolean;
  readonly scene: Scene;
}

export interface Played {
  readonly result: Result;
  /** The scene as it stands afterwards: a saved game, to add more actions to. */
  readonly after: Scene;
}

/** Resolves a scene's throw, or its actions, under a ruleset. */
export function resolve(scene: Scene, ruleset: Ruleset, options: ResolveOptions = {}): Result {
  return playGame(prepare(scene, ruleset), options).result;
}

/** Resolves a scene as `resolve` does, and also gives the scene to go on from. */
export function play(scene: Scene, ruleset: Ruleset, options: ResolveOptions = {}): Played {
  const game = prepare(scene, ruleset);
  const { result, world } = playGame(game, options);
  return { result, after: sceneAfter(game, world) };
}

export function requireAction(game: Game): void {
  if (game.actions.length > 0 || isPending(game.world) || game.checked.scene.actions) return;
  throw badInput(
    "no-throw",
    "the scene has no throw. Add one, such as throw: { by: <figure>, at: [x, y] }",
  );
}

/** A refusal of one action among several says which. */
export function refusalOf(game: Game, index: number, error: unknown): unknown {
  if (!(error instanceof LobberError) || error.kind !== "refusal" || game.actions.length < 2)
    return error;
  return new LobberError("refusal", error.code, `action ${index + 1}: ${error.message}`, [
    "actions",
    index,
  ]);
}

export function playGame(
  game: Game,
  options: Omit<ResolveOptions, "dice"> & {
    readonly dice?: readonly (DiceEntry | Roll)[] | undefined;
  },
): { result: Result; world: World } {
  requireAction(game);
  const { rules } = game;
  const { ruleset } = rules;
  const { dice: script = ["auto"], wait = true } = options;
  let seed = options.seed;
  let random: Random | undefined;
  const log = new EventLog();
  const dice = new TableDice(log, script, () => {
    seed ??= freshSeed();
    random ??= seeded(seed);
    return random();
  });
  const detonations: Result["detonations"][number][] = [];
  const run: Run = {
    rules,
    log,
    chance: dice.chance,
    beginStage: () => dice.beginStage(),
    onDetonation: (grenade, round) =>
      detonations.push({ at: reported(grenade.at), round, grenade: grenade.name }),
  };

  let world = game.actions.reduce((before, action, index) => {
    try {
      return perform(run, before, action);
    } catch (error) {
      throw refusalOf(game, index, error);
    }
  }, game.world);
  if (wait) world = settle(run, world);
  dice.finish();

  const result: Result = {
    version: RESULT_VERSION,
    lobber: manifest.version,
    ruleset: { id: ruleset.meta.id, version: ruleset.meta.version },
    ...(random === undefined ? {} : { seed }),
    detonations,
    figures: Object.fromEntries(
      everyone(game, world).map((figure) => [figure.id, resultFor(figure)]),
    ),
    events: guarded(ruleset, "log", () => plain(log.events)),
    assumptions: assumptionsOf(ruleset, dice.assumed),
    rolls: dice.rolls,
    wait,
    scene: game.checked.scene,
  };
  return { result, world };
}

/** Every figure that the scene ever holds, in the order of their arrival. */
export function castOf(game: Game): Fighter[] {
  return [...game.world.figures, ...arrivalsOf(game.actions)];
}

function everyone(game: Game, world: World): Fighter[] {
  const final = new Map([...world.figures, ...world.gone].map((figure) => [figure.id, figure]));
  return castOf(game).map((figure) => final.get(figure.id) ?? figure);
}

function resultFor({ state, at, posture, team }: Fighter): FigureResult {
  return {
    outcome: reportedOutcome(state),
    damage: state.damage,
    conditions: [...state.had],
    at: reported(at),
    posture,
    team,
  };
}

/** The assumptions with these ids, in the ruleset's order. */
export function assumptionsOf(ruleset: Ruleset, ids: ReadonlySet<string>): Assumption[] {
  const { assumptions = [] } = ruleset.meta;
  const unknown = [...ids].find((id) => !assumptions.some((assumption) => assumption.id === id));
  if (unknown !== undefined)
    throw rulesetFault(
      ruleset,
      "meta",
      `it assumes "${unknown}", which is not in meta.assumptions`,
    );
  return assumptions.filter(({ id }) => ids.has(id)).map((assumption) => ({ ...assumption }));
}

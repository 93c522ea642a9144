import { freshSeed, type Random, seeded } from "../dice/random.js";
import type { Roll } from "../dice/roll.js";
import { type DiceEntry, TableDice } from "../dice/table-dice.js";
import { badInput, LobberError, quote } from "../errors.js";
import { suggest } from "../files/read/suggest.js";
import { reported, reportedElevation } from "../geometry/point.js";
import { plain } from "../json.js";
import { assumptionsOf } from "../result/assumptions.js";
import { EventLog } from "../result/event-log.js";
import { figureResult, type Result, resultState } from "../result/result.js";
import { sceneAfter } from "../result/save.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { arrivalsOf } from "../scene/arrivals.js";
import { checkScene, type SceneOptions } from "../scene/parse.js";
import type { Scene } from "../scene/schema.js";
import { VERSION } from "../version.js";
import { perform } from "./actions.js";
import { finish, SETTLE } from "./advance.js";
import { type Game, prepare } from "./game.js";
import { blaming } from "./guard.js";
import { isPending, type Run, type World, type WorldFigure } from "./world.js";

const RESULT_VERSION = 1;

export interface ResolveOptions extends Pick<SceneOptions, "onWarning" | "unloaded"> {
  /** Without it, a fresh seed is drawn. The result carries whichever was used. */
  readonly seed?: string | undefined;
  /** One total for each roll, in the ruleset's order. Without it, Lobber rolls them all. */
  readonly dice?: readonly DiceEntry[] | undefined;
  /** Ids or teams. `dice` then answers only the rolls that they make, and Lobber makes the rest. */
  readonly askFor?: readonly string[] | undefined;
  /** False stops after the last action, with any grenades still live. */
  readonly wait?: boolean | undefined;
}

export interface Played {
  readonly result: Result;
  /** The scene as it stands afterwards: a saved game, to add more actions to. */
  readonly after: Scene;
}

/** The rules forbid one of a scene's actions. What came before it is not lost. */
export class Refused extends LobberError {
  constructor(
    { code, message, path }: LobberError,
    /** The game up to that action, with any grenades still live. */
    readonly soFar: Played,
    /** Every roll that was made, any for that action included. */
    readonly rolls: readonly Roll[],
  ) {
    super("refusal", code, message, path);
  }
}

function gameOf(
  scene: Scene,
  ruleset: Ruleset,
  { onWarning, unloaded = [] }: ResolveOptions,
): Game {
  if (onWarning) checkScene(scene, { rulesets: [ruleset], unloaded, onWarning });
  return prepare(scene, ruleset);
}

/** Resolves a scene's throw, or its actions, under a ruleset. */
export function resolve(scene: Scene, ruleset: Ruleset, options: ResolveOptions = {}): Result {
  return playGame(gameOf(scene, ruleset, options), options).result;
}

/** Resolves a scene as `resolve` does, and also gives the scene to go on from. */
export function play(scene: Scene, ruleset: Ruleset, options: ResolveOptions = {}): Played {
  const game = gameOf(scene, ruleset, options);
  const { result, world } = playGame(game, options);
  return { result, after: sceneAfter(game, world) };
}

export function requireAction(game: Game): void {
  if (game.actions.length > 0 || isPending(game.world) || game.checked.scene.actions) return;
  throw badInput("no-throw", {
    text: "the scene has no throw, such as throw: { by: <figure>, at: [x, y] }",
    remedy: { to: "make one", set: ["throw"] },
  });
}

/** A refusal of one action among several says which. */
export function refusalOf(game: Game, index: number, error: LobberError): LobberError {
  if (game.actions.length < 2) return error;
  return new LobberError("refusal", error.code, `action ${index + 1}: ${error.message}`, [
    "actions",
    index,
  ]);
}

export function playGame(
  game: Game,
  options: Omit<ResolveOptions, "dice"> & {
    readonly dice?: readonly (DiceEntry | Roll)[] | undefined;
    /** So many of `dice` answer the first rolls, whoever makes them. */
    readonly firstRolls?: number;
  },
): { result: Result; world: World } {
  requireAction(game);
  const { rules } = game;
  const { ruleset } = rules;
  const { dice: script = ["auto"], wait = true, askFor, firstRolls = 0 } = options;
  const rollers = askFor && rollersOf(game, askFor);
  let seed = options.seed;
  let random: Random | undefined;
  const log = new EventLog();
  const draw = (): number => {
    seed ??= freshSeed();
    random ??= seeded(seed);
    return random();
  };
  const answers = (by: string | undefined, used: number): boolean =>
    rollers === undefined || used < firstRolls || (by !== undefined && rollers.has(by));
  const dice = new TableDice(log, script, draw, answers);
  const detonations: Result["detonations"][number][] = [];
  const run: Run = {
    rules,
    log,
    dice,
    onDetonation: (grenade, round) =>
      detonations.push({
        at: reported(grenade.at),
        ...reportedElevation(grenade),
        round,
        grenade: grenade.name,
      }),
  };
  const resultAt = (world: World): Result => ({
    version: RESULT_VERSION,
    lobber: VERSION,
    ruleset: {
      id: ruleset.meta.id,
      version: ruleset.meta.version,
      ...(ruleset.file !== undefined && { file: ruleset.file }),
    },
    ...(random === undefined ? {} : { seed }),
    detonations,
    figures: Object.fromEntries(
      everyone(game, world).map((figure) => [figure.id, figureResult(figure)]),
    ),
    state: resultState(world),
    events: blaming(ruleset, "log", () => plain(log.events)),
    assumptions: assumptionsOf(rules, dice.assumed),
    rolls: dice.rolls,
    wait,
    scene: plain(game.checked.scene),
  });

  let { world } = game;
  for (const [index, action] of game.actions.entries()) {
    const [events, rolls] = [log.events.length, dice.rolls.length];
    try {
      world = perform(run, world, action);
    } catch (error) {
      if (!(error instanceof LobberError) || error.kind !== "refusal") throw error;
      const { throw: _, actions = [], ...scene } = game.checked.scene;
      const whole = resultAt(world);
      const result = {
        ...whole,
        events: whole.events.slice(0, events),
        rolls: whole.rolls.slice(0, rolls),
        wait: false,
        scene: plain({ ...scene, actions: actions.slice(0, index) }),
      };
      throw new Refused(
        refusalOf(game, index, error),
        { result, after: sceneAfter(game, world) },
        whole.rolls,
      );
    }
  }
  if (wait) world = finish(run, { world, step: SETTLE });
  dice.finish();
  return { result: resultAt(world), world };
}

/** Every figure that the scene ever holds, in the order of their arrival. */
export function castOf(game: Game): WorldFigure[] {
  return [...game.world.figures, ...arrivalsOf(game.actions)];
}

/** The ids of the figures that some ids and teams name. */
function rollersOf(game: Game, names: readonly string[]): Set<string> {
  const cast = castOf(game);
  const known = [...new Set(cast.flatMap(({ id, team }) => [id, team]))];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const cause = `there is no figure or team ${quote(unknown)} to ask for dice`;
    throw badInput("unknown-id", `${cause}. ${suggest(unknown, known)}`);
  }
  const named = cast.filter(({ id, team }) => names.includes(id) || names.includes(team));
  return new Set(named.map(({ id }) => id));
}

function everyone(game: Game, world: World): WorldFigure[] {
  const final = new Map([...world.figures, ...world.gone].map((figure) => [figure.id, figure]));
  return castOf(game).map((figure) => final.get(figure.id) ?? figure);
}

import { standingAt } from "../geometry/corners.js";
import { parseElevation } from "../geometry/length.js";
import type { Obstacle } from "../geometry/obstacle.js";
import { advance, type Point, samePoint } from "../geometry/point.js";
import { type Fields, plain, sameValue } from "../json.js";
import type { Game } from "../runner/game.js";
import { snap } from "../runner/snap.js";
import type { Grenade, Rules, World, WorldFigure } from "../runner/world.js";
import { arrivalsOf } from "../scene/arrivals.js";
import { SCENE_VERSION, type Scene, type SceneFigure } from "../scene/schema.js";

/** The scene as it stands in `world`, without the actions that led there. */
export function sceneAfter({ checked, rules }: Game, world: World): Scene {
  const { throw: _throw, actions = [], version: _version, ...scene } = checked.scene;
  const { id } = rules.ruleset.meta;
  const arrivals = actions.flatMap((action) => action.add ?? []);
  const written = new Map(
    [...(scene.figures ?? []), ...arrivals].map((figure) => [figure.id, figure]),
  );
  const laid = [...checked.layout.figures, ...arrivalsOf(checked.layout.actions)];
  const starts = new Map(laid.map((figure) => [figure.id, figure]));

  const elevations = [...written.values(), ...actions.map(({ move }) => move)].flatMap(
    (one) => one?.elevation ?? [],
  );

  const unmoved = new Set<string>();
  const figures = world.figures.map((figure): SceneFigure => {
    const start = starts.get(figure.id) ?? figure;
    const saved: SceneFigure = { ...(written.get(figure.id) ?? { id: figure.id }) };
    if (samePoint(snap(rules, world.board, start.at), figure.at)) unmoved.add(figure.id);
    else saved.at = xy(placeOf(figure, world));
    // No rule moves a flier, so its elevation is one that the scene wrote.
    if (figure.flying || !unmoved.has(figure.id) || start.flying)
      saved.elevation =
        figure.flying &&
        elevations.find(
          (text) => parseElevation(text).feet / world.board.cell.feet === figure.elevation,
        );
    if (figure.posture !== start.posture) saved.posture = figure.posture;
    return { ...saved, state: stateOf(figure, id, saved.state?.rules) };
  });

  return plain({
    version: SCENE_VERSION,
    ...scene,
    // A letter left behind would mislead, or bring back a figure that has left.
    map: scene.map
      ?.normalize("NFC")
      .replace(/\p{L}/gu, (letter) => (unmoved.has(letter) ? letter : ".")),
    figures,
    walls: scene.walls?.map((wall, i) => {
      const { open, broken, damage } = world.board.walls[i] as Obstacle;
      const moved = !broken && open !== (wall.open ?? false);
      return {
        ...wall,
        ...(moved && { open }),
        ...(damage && { damage }),
        ...(broken && { broken }),
      };
    }),
    state: {
      ruleset: id,
      round: world.round,
      thrown: world.thrown,
      live: unlessEmpty(
        world.live.map(({ grenade, due }) => ({ ...grenadeOf(grenade, rules, world), due })),
      ),
      clouds: unlessEmpty(
        world.clouds.map(({ grenade, cloud, age, left }) => {
          const { label, radius, shape, throughWalls, radii = [] } = cloud;
          const time = { rounds: left, age: age || undefined, radii: unlessEmpty(radii) };
          return {
            ...grenadeOf(grenade, rules, world),
            label,
            radius,
            shape,
            throughWalls,
            ...time,
          };
        }),
      ),
      spent: unlessEmpty(world.spent.map((grenade) => grenadeOf(grenade, rules, world))),
    },
  });
}

const xy = ([x, y]: Point): [number, number] => [x, y];

/** A ruleset that counts squares takes a corner to the square after it, so the one before is saved. */
function placeOf({ at, size }: WorldFigure, { board }: World): Point {
  const before = advance(at, [-1, -1], 0.001);
  const corner = standingAt(board, size, before);
  return corner === before ? at : corner;
}

function unlessEmpty<V>(list: readonly V[]): V[] | undefined {
  return list.length > 0 ? [...list] : undefined;
}

function stateOf(
  { state }: WorldFigure,
  rulesetId: string,
  writtenRules: Fields = {},
): SceneFigure["state"] {
  const { [rulesetId]: _, ...rules } = writtenRules;
  if (Object.keys(state.counters).length > 0) rules[rulesetId] = state.counters;
  const parts = plain({
    damage: state.damage || undefined,
    conditions: unlessEmpty(
      state.conditions.map(({ name, until, details }) =>
        until === undefined && !details ? name : { name, until, details: details && [...details] },
      ),
    ),
    later: unlessEmpty(state.later),
    rules: Object.keys(rules).length > 0 ? rules : undefined,
  });
  const isHurt = state.outcome !== "unharmed" || state.damage > 0 || state.conditions.length > 0;
  if (isHurt) return { outcome: state.outcome, ...parts };
  return Object.keys(parts).length > 0 ? parts : undefined;
}

type SavedGrenade = Omit<NonNullable<NonNullable<Scene["state"]>["live"]>[number], "due">;

function grenadeOf(
  { name, at, elevation, order, by, from, aim, delivery, declared, carry }: Grenade,
  rules: Rules,
  { board }: World,
): SavedGrenade {
  const isDeclared = ([key, value]: [string, unknown]): boolean =>
    !sameValue(value, (rules.undeclared as Fields)[key]);
  const differences = Object.entries(declared as Fields).filter(isDeclared);
  return {
    grenade: name,
    at: xy(at),
    elevation: elevation === board.elevationAt(at) ? undefined : elevation,
    order,
    by,
    from: xy(from),
    aim: xy(aim),
    delivery: delivery === "hand" ? undefined : delivery,
    declared: differences.length > 0 ? Object.fromEntries(differences) : undefined,
    carry,
  };
}

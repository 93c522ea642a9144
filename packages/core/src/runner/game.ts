import { breakableWalls } from "../blast/breach.js";
import { badInput, LobberError, type Path, quote } from "../errors.js";
import { looseName, suggest } from "../files/read/suggest.js";
import { validate } from "../files/read/validate.js";
import type { Board } from "../geometry/board.js";
import { type Point, samePoint } from "../geometry/point.js";
import { isFields, own } from "../json.js";
import type { Delivery } from "../ruleset/figure.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { unmetRequirement } from "../ruleset/verify.js";
import { footingOf } from "../scene/heights.js";
import type { LaidAction, LaidFigure } from "../scene/layout.js";
import { type CheckedScene, checkScene } from "../scene/parse.js";
import { readPart } from "../scene/rule-parts.js";
import type { FilledScene } from "../scene/schema.js";
import { withState } from "./given-state.js";
import { guarded } from "./guard.js";
import { snap } from "./snap.js";
import { UNTOUCHED } from "./status.js";
import type { Grenade, Rules, World, WorldFigure } from "./world.js";

/** A throw as one ruleset sees it. */
export interface ThrowOrder {
  readonly type: "throw";
  readonly by: string | undefined;
  readonly at: string | Point;
  readonly grenade: string;
  readonly delivery: Delivery;
  readonly placed: boolean;
  readonly fuse?: number | undefined;
  readonly smash?: boolean | undefined;
  readonly declared: unknown;
  /** Whether the scene has other actions, which go on if this one cannot be made. */
  readonly inSequence?: boolean | undefined;
}

export type Action =
  | ThrowOrder
  | { readonly type: "add"; readonly figure: WorldFigure }
  | {
      readonly type: "set";
      readonly who: string;
      readonly change: (figure: WorldFigure) => WorldFigure;
    }
  | Exclude<LaidAction, { type: "throw" | "add" | "set" }>;

/** A scene bound to a ruleset, ready to be played any number of times. */
export interface Game {
  readonly checked: CheckedScene;
  readonly rules: Rules;
  readonly world: World;
  readonly actions: readonly Action[];
}

export function prepare(scene: unknown, ruleset: Ruleset): Game {
  return bind(checkScene(scene, { rulesets: [ruleset] }), ruleset);
}

/** For a scene that has been checked with this ruleset among its `rulesets`. */
export function bind(checked: CheckedScene, ruleset: Ruleset): Game {
  const { filled, layout } = checked;
  const { id } = ruleset.meta;
  const unmet = unmetRequirement(ruleset.meta);
  if (unmet) throw badInput("bad-plugin", `the ruleset ${quote(id)} ${unmet}`);
  const playedUnder = filled.state?.ruleset?.toLowerCase() ?? id;
  if (playedUnder !== id) {
    const cause = `this game was saved under ${playedUnder}, so its wounds and grenades mean nothing to ${id}`;
    throw badInput("other-ruleset", `${cause}. Go on under ${playedUnder}, or delete its state`, [
      "state",
      "ruleset",
    ]);
  }

  const part = (
    name: "options" | "figure" | "throw" | "wall",
    rules: FilledScene["rules"],
    path: Path,
  ): unknown => readPart(ruleset, name, own(rules, id), path).value;
  const wallStats = filled.walls.map(({ rules }, i) =>
    own(rules, id) === undefined ? undefined : part("wall", rules, ["walls", i]),
  );
  const board = layout.board.with((obstacle) => {
    const stats = obstacle.wall === undefined ? undefined : wallStats[obstacle.wall];
    return stats === undefined ? obstacle : { ...obstacle, stats };
  });
  const rules: Rules = {
    ruleset,
    options: part("options", filled.rules, []),
    misses: filled.misses,
    breakable: breakableWalls(ruleset, board),
    undeclared: part("throw", undefined, []),
  };
  let defaultStats: unknown;
  const figureFrom = (figure: LaidFigure): WorldFigure => {
    const { id: name, team, size, skill, armor, posture, reacts, path } = figure;
    const given = own(figure.rules, id) !== undefined;
    if (!given) defaultStats ??= part("figure", undefined, path);
    const stats = given ? part("figure", figure.rules, path) : defaultStats;
    const at = snap(rules, layout.board, figure.at);
    const placed: WorldFigure = {
      id: name,
      team,
      at,
      ...footingOf(board, at, figure.flying && figure.elevation),
      size,
      skill,
      armor,
      posture,
      reacts,
      stats,
      state: UNTOUCHED,
    };
    return figure.state ? withState(placed, figure.state, rules) : placed;
  };

  const actions = layout.actions.map((action): Action => {
    if (action.type === "add") return { type: "add", figure: figureFrom(action.figure) };
    if (action.type === "set")
      return {
        type: "set",
        who: action.who,
        change: (figure) => withState(figure, action.state, rules),
      };
    if (action.type !== "throw") return action;
    const { by, at, grenade, delivery, placed, fuse, smash } = action.throw;
    return {
      type: "throw",
      by,
      at,
      grenade,
      delivery,
      placed,
      fuse,
      smash,
      inSequence: layout.actions.length > 1,
      declared: part("throw", action.throw.rules, action.path),
    };
  });

  const { round = 1, thrown = 0, live = [], clouds = [], spent = [] } = filled.state ?? {};
  const world: World = {
    round,
    thrown,
    board,
    figures: layout.figures.map(figureFrom),
    gone: [],
    live: live.map((saved, i) => ({
      grenade: grenadeFrom(saved, rules, board, ["state", "live", i]),
      due: saved.due,
    })),
    clouds: clouds.map((saved, i) => {
      const { label, radius, shape, throughWalls, rounds, age = 0, radii } = saved;
      return {
        grenade: grenadeFrom(saved, rules, board, ["state", "clouds", i]),
        cloud: { label, radius, shape, throughWalls, rounds: age + rounds, radii },
        age,
        left: rounds,
      };
    }),
    spent: spent.map((saved, i) => grenadeFrom(saved, rules, board, ["state", "spent", i])),
  };
  return { checked, rules, world, actions };
}

const listed = new WeakMap<Rules, { [D in Delivery]?: Readonly<Record<string, unknown>> }>();

/** The grenades of a ruleset under these options. */
export function grenadesOf(
  rules: Rules,
  delivery: Delivery = "hand",
): Readonly<Record<string, unknown>> {
  const { ruleset, options } = rules;
  const lists = listed.get(rules) ?? {};
  listed.set(rules, lists);
  lists[delivery] ??= guarded(ruleset, "grenades", () => ruleset.grenades(options, delivery));
  return lists[delivery];
}

/** The id and card of the grenade that a throw names, or a refusal that lists those there are. */
export function chooseGrenade(
  rules: Rules,
  kind: string,
  declared: unknown,
  delivery: Delivery,
): Pick<Grenade, "name" | "card"> {
  const chosen = (isFields(declared) ? declared.grenade : undefined) ?? kind;
  if (typeof chosen !== "string") return { name: "custom", card: chosen };
  const grenades = grenadesOf(rules, delivery);
  const ids = Object.keys(grenades);
  const id = ids.includes(chosen)
    ? chosen
    : (ids.find((known) => looseName(known) === looseName(chosen)) ?? chosen);
  const entry = own(grenades, id);
  const name = typeof entry === "string" ? entry : id;
  const card = own(grenades, name);
  if (card !== undefined) return { name, card };
  const hint = suggest(chosen, ids);
  const message = `${rules.ruleset.meta.title} has no ${quote(chosen)} grenade. It has: ${ids.join(", ")}.`;
  throw new LobberError(
    "refusal",
    "no-such-grenade",
    hint.startsWith("Did") ? `${message} ${hint}` : message,
  );
}

type SavedGrenade = Omit<NonNullable<FilledScene["state"]>["live"][number], "due">;

function grenadeFrom(saved: SavedGrenade, rules: Rules, board: Board, path: Path): Grenade {
  const { schemas } = rules.ruleset;
  const { order, delivery, by, from, aim, at } = saved;
  const declared = schemas?.throw
    ? validate(schemas.throw, saved.declared ?? {}, [...path, "declared"]).value
    : rules.undeclared;
  const checksCarry = schemas?.carry !== undefined && saved.carry !== undefined;
  const carry =
    checksCarry && schemas.carry
      ? validate(schemas.carry, saved.carry, [...path, "carry"]).value
      : saved.carry;
  return {
    order,
    ...chooseGrenade(rules, saved.grenade, declared, delivery),
    declared,
    delivery,
    by,
    from,
    aim,
    at,
    elevation: saved.elevation ?? board.elevationAt(at),
    carry,
    onTarget: samePoint(at, aim),
  };
}

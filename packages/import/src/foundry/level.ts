import { formatCount } from "@lobber/core";
import { badInput, looseName, quote, suggest } from "@lobber/core/files";
import type { Source } from "../file/open.js";
import type { Part } from "../file/part.js";

/** What stands on one floor of a scene. */
export interface Level {
  readonly walls: readonly Part[];
  readonly tokens: readonly Part[];
  /** The elevation of its floor, in the grid's units. */
  readonly elevation: number;
}

/** The level with this name or id, or else the lowest. Before version 14 a scene is all one level. */
export function levelOf(source: Source, wanted: string | undefined): Level {
  const { root, name: file, note } = source;
  const [walls, tokens] = [root.get("walls").items(), root.get("tokens").items()];
  const levels = root
    .get("levels")
    .items()
    .map((level) => ({
      id: level.get("_id").text(),
      name: level.get("name").text() || level.get("_id").text(),
      bottom: level.get("elevation", "bottom").number(-Infinity),
    }))
    .sort((a, b) => a.bottom - b.bottom || 0);
  const [lowest] = levels;
  if (lowest === undefined) {
    if (wanted !== undefined) throw noLevels(file);
    return { walls, tokens, elevation: 0 };
  }

  const names = levels.map(({ name }) => name);
  const chosen =
    wanted === undefined
      ? lowest
      : (levels.find(({ id, name }) => id === wanted || name === wanted) ??
        levels.find(({ name }) => looseName(name) === looseName(wanted)));
  if (chosen === undefined) {
    const advice = suggest(wanted ?? "", names);
    throw badInput("unknown-id", `${file} has no level ${quote(wanted)}. ${advice}`);
  }

  const ids = new Set(levels.map(({ id }) => id));
  const level: Level = {
    // A wall that lists no level stands on all of them.
    walls: walls.filter((wall) => {
      const listed = wall.get("levels").items();
      return listed.length === 0 || listed.some(({ value }) => value === chosen.id);
    }),
    tokens: tokens.filter((token) => {
      const id = token.get("level").text();
      return (ids.has(id) ? id : lowest.id) === chosen.id;
    }),
    elevation: Number.isFinite(chosen.bottom) ? chosen.bottom : 0,
  };
  if (levels.length > 1) {
    const others = levels.filter((other) => other !== chosen).map(({ name }) => quote(name));
    const left = `${formatCount(walls.length - level.walls.length, "wall")} and ${formatCount(tokens.length - level.tokens.length, "token")}`;
    note(
      `took the level ${quote(chosen.name)}, and left out ${left} on ${others.slice(0, 12).join(", ")}.`,
      { to: "take another", set: ["level"] },
    );
  }
  return level;
}

export function noLevels(file: string): Error {
  return badInput(
    "bad-value",
    `${file} has no levels to choose from; only a scene from Foundry 14 or later has them`,
  );
}

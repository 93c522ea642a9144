import { badInput, type Path, quote } from "../errors.js";
import { suggest } from "../files/read/suggest.js";
import { formatPoint } from "../format.js";
import type { Point } from "../geometry/point.js";
import { grouped, LIMITS } from "../limits.js";
import type { LaidFigure, Layout } from "./layout.js";

/** Walks the actions, checking that every name is there when it is used and every point is free. */
export function checkReferences(layout: Layout): void {
  let { board } = layout;
  const everyone = new Set<string>();
  const present = new Set<string>();

  function checkPoint(point: Point, what: string, path: Path): void {
    const obstacle = board.obstacleAt(point);
    if (obstacle === undefined) return;
    const where =
      obstacle === "solid"
        ? "in a solid cell"
        : `on a ${obstacle === "door" ? "closed door" : obstacle}`;
    throw badInput(
      "on-obstacle",
      `${what} at ${formatPoint(point)} is ${where}; move it clear`,
      path,
    );
  }

  function enter({ id, at, path }: LaidFigure): void {
    if (everyone.has(id))
      throw badInput("duplicate-id", `there is already a figure ${quote(id)}`, [...path, "id"]);
    if (everyone.size >= LIMITS.figures) {
      throw badInput("limit", `is over the limit of ${grouped(LIMITS.figures)} figures`, path);
    }
    checkPoint(at, quote(id), [...path, "at"]);
    everyone.add(id);
    present.add(id);
  }

  function checkFigure(id: string, path: Path): void {
    if (present.has(id)) return;
    if (/^[-\d.]+, ?[-\d.]+$/.test(id))
      throw badInput("bad-value", `must have brackets to be a point: [${id}]`, path);
    const cause = everyone.has(id)
      ? `${quote(id)} has been removed by then`
      : `there is no figure ${quote(id)}. ${suggest(id, [...present])}`;
    throw badInput("unknown-id", cause, path);
  }

  const named = new Set<string>();
  const doors = new Set<string>();
  board.walls.forEach(({ id, kind }, i) => {
    if (id === undefined) return;
    if (named.has(id))
      throw badInput("duplicate-id", `there is already a wall ${quote(id)}`, ["walls", i, "id"]);
    named.add(id);
    if (kind === "door" || kind === "window") doors.add(id);
  });
  layout.figures.forEach(enter);

  for (const action of layout.actions) {
    const { path } = action;
    if ("who" in action)
      checkFigure(action.who, [
        ...path,
        ...(action.type === "move" || action.type === "set" ? ["who"] : []),
      ]);
    if (action.type === "remove") present.delete(action.who);
    if (action.type === "add") enter(action.figure);
    if (action.type === "move" && action.to)
      checkPoint(action.to, quote(action.who), [...path, "to"]);
    if (action.type === "door") {
      if (!doors.has(action.id)) {
        throw badInput(
          "unknown-id",
          `there is no door or window ${quote(action.id)}. ${suggest(action.id, [...doors])}`,
          [...path, "id"],
        );
      }
      board = board.withDoor(action.id, action.open);
    }
    if (action.type === "throw") {
      const { by, at, placed } = action.throw;
      if (by !== undefined) checkFigure(by, [...path, "by"]);
      else if (!placed)
        throw badInput("bad-value", "has no thrower; give it a by, or placed: true", path);
      if (typeof at === "string") checkFigure(at, [...path, "at"]);
      else checkPoint(at, "the aim point", [...path, "at"]);
    }
  }
}

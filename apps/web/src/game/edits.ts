import {
  type Grid,
  isOut,
  type Scene,
  type SceneFigure,
  type SceneGround,
  type SceneThrow,
  type SceneWall,
  z,
} from "@lobber/core";
import { isFields, withValue } from "@lobber/core/json";
import { figureIn, withFigureValue, withoutFigure } from "./figure-edits.js";
import {
  canHaveTop,
  canOpen,
  drawnOut,
  type WallKey,
  withCells,
  withGrid,
  withGround,
  withWall,
} from "./ground-edits.js";
import { withActions, withOrder } from "./order.js";

/** A part of a scene. It is checked with the scene that it ends up in. */
export const part = <V>(): z.ZodType<V> => z.custom<V>(isFields);

const value = { path: z.array(z.string()).min(1).readonly(), value: z.unknown().optional() };

/** What a user can do to a scene by hand. Stored tables hold these, so none may change its meaning. */
export const editSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("set"), ...value }),
  z.object({ type: z.literal("grid"), kind: z.custom<Grid["kind"]>() }),
  z.object({ type: z.literal("add"), figure: part<SceneFigure>() }),
  /** The figure takes from `keeps` whatever it does not give itself. */
  z.object({
    type: z.literal("figure"),
    id: z.string(),
    ...value,
    keeps: part<Partial<SceneFigure>>().optional(),
  }),
  z.object({ type: z.literal("remove"), id: z.string() }),
  z.object({ type: z.literal("draw"), wall: part<SceneWall>() }),
  z.object({ type: z.literal("wall"), wall: part<WallKey>(), ...value }),
  z.object({ type: z.literal("erase"), wall: part<WallKey>() }),
  z.object({ type: z.literal("raise"), ground: part<SceneGround>() }),
  z.object({ type: z.literal("ground"), ground: part<WallKey>(), ...value }),
  z.object({ type: z.literal("level"), ground: part<WallKey>() }),
  z.object({
    type: z.literal("cells"),
    kind: z.enum(["solid", "clutter", "floor"]),
    cells: z.array(z.tuple([z.number(), z.number()]).readonly()).readonly(),
  }),
  /** With `isAlone`, the rest of a sequence is dropped. */
  z.object({ type: z.literal("aim"), order: part<SceneThrow>(), isAlone: z.boolean().optional() }),
]);
export type Edit = z.infer<typeof editSchema>;

export function withEdit(scene: Scene, edit: Edit): Scene {
  switch (edit.type) {
    case "set":
      return withValue(scene, edit.path, edit.value);
    case "grid":
      return withGrid(scene, edit.kind);
    case "add": {
      // Letters on a map roll after the listed figures, so they are listed first.
      const drawn = drawnOut(scene);
      return { ...drawn, figures: [...(drawn.figures ?? []), edit.figure] };
    }
    case "figure":
      return withFigureValue(scene, edit);
    case "remove":
      return withoutFigure(scene, edit.id);
    case "draw":
      return { ...scene, walls: [...(scene.walls ?? []), edit.wall] };
    case "wall":
      return withWall(scene, edit.wall, (old) => {
        const wall = withValue(old, edit.path, edit.value);
        const topped = canHaveTop(wall) ? wall : withValue(wall, ["height"], undefined);
        return canOpen(wall) ? topped : withValue(topped, ["open"], undefined);
      });
    case "erase":
      return withWall(scene, edit.wall, () => undefined);
    case "raise":
      return { ...scene, ground: [...(scene.ground ?? []), edit.ground] };
    case "ground":
      return withGround(scene, edit.ground, (old) => withValue(old, edit.path, edit.value));
    case "level":
      return withGround(scene, edit.ground, () => undefined);
    case "cells":
      return withCells(scene, edit.cells, edit.kind);
    case "aim":
      return withOrder(edit.isAlone ? withActions(scene, []) : scene, edit.order);
  }
}

/**
 * Whether an edit in a fight builds the scene, and so outlasts the fight. The others tell what
 * happened in it: a move, a wound, a door opened, a casualty carried off.
 */
export function isBuilding(edit: Edit, scene: Scene): boolean {
  switch (edit.type) {
    case "aim":
      return false;
    case "figure":
      return !["at", "elevation", "posture", "state"].includes(String(edit.path[0]));
    case "wall":
      return !["open", "broken", "damage"].includes(String(edit.path[0]));
    case "remove":
      return !isOut(figureIn(drawnOut(scene), edit.id).state?.outcome ?? "unharmed");
    default:
      return true;
  }
}

import { z } from "zod";
import { gridOf } from "../geometry/grid.js";
import { overlay, own } from "../json.js";
import { readMap } from "../scene/map.js";
import { figureSchema, type Scene, type SceneFigure } from "../scene/schema.js";
import { naming } from "./read/validate.js";

export function configSchema(): z.ZodType<Config> {
  return z.object({
    ruleset: z
      .string()
      .optional()
      .describe(
        "The ruleset to use when neither a flag nor the scene names one: an id, or the path of a ruleset file",
      ),
    plugins: z
      .array(z.string())
      .optional()
      .describe(
        "Paths of ruleset files, and installed packages named `lobber-ruleset-*` or `@scope/lobber-ruleset-*`",
      ),
    rules: z
      .record(z.string(), z.unknown())
      .optional()
      .describe("Each ruleset's options, by ruleset id"),
    figures: z
      .record(z.string(), figureSchema.omit({ id: true, at: true, state: true }))
      .optional()
      .describe("The party's stats, by figure id. They apply to any scene that has such a figure"),
  });
}

/** A game's standing choices. */
export interface Config {
  readonly ruleset?: string | undefined;
  readonly plugins?: readonly string[] | undefined;
  readonly rules?: Record<string, unknown> | undefined;
  readonly figures?: Readonly<Record<string, Omit<SceneFigure, "id" | "at" | "state">>> | undefined;
}

/** The same scene, with a figure listed for each letter that only its map has. */
export function listLetters(scene: Scene): Scene {
  const { map, figures = [] } = scene;
  if (map === undefined) return scene;
  const listed = new Set(figures.map(({ id }) => id));
  const letters = [...naming(() => readMap(map, gridOf("square"))).letters.keys()].filter(
    (id) => !listed.has(id),
  );
  return letters.length === 0
    ? scene
    : { ...scene, figures: [...figures, ...letters.map((id) => ({ id }))] };
}

/** Lays a scene over a config. Both must already be in their clean spelling, `rules` included. */
export function withConfig(written: Scene, config: Config): Scene {
  const scene = config.figures ? listLetters(written) : written;
  const filled = (figure: SceneFigure): SceneFigure =>
    overlay(own(config.figures, figure.id), figure);
  const { figures, actions } = scene;
  return {
    ...scene,
    ...(config.rules && { rules: overlay(config.rules, scene.rules ?? {}) }),
    ...(figures && { figures: figures.map(filled) }),
    ...(actions && {
      actions: actions.map((action) =>
        action.add ? { ...action, add: filled(action.add) } : action,
      ),
    }),
  };
}

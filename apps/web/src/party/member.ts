import { type Scene, type SceneFigure, z } from "@lobber/core";
import { isFields } from "@lobber/core/json";

export const memberSchema = z.looseObject({
  /** What holds a member, whatever it is called. */
  key: z.string(),
  /** Its name is the figure's id. */
  figure: z.custom<SceneFigure>((value) => isFields(value) && typeof value.id === "string"),
  /** The options that it brings, by ruleset id: the grenades on its character sheet. */
  rules: z.custom<Scene["rules"]>(isFields).optional(),
  /** A member that is removed stays in storage, so that it can be brought back. */
  isRemoved: z.boolean().optional(),
});
export type Member = z.infer<typeof memberSchema>;

import { z } from "zod";
import { badInput } from "../errors.js";
import { validate } from "../files/read/validate.js";
import { isFields } from "../json.js";
import { OUTCOMES, POSTURES } from "../ruleset/figure.js";
import { checkVersion } from "../scene/parse.js";
import type { Result } from "./result.js";

// Built on demand, since most runs never read a result.
function resultSchema(): z.ZodType {
  const text = z.string();
  const point = z.tuple([z.number(), z.number()]);
  const elevation = z.number().optional();
  const condition = z.object({
    name: text,
    until: z.int().optional(),
    details: z.array(text).optional(),
  });
  const figure = {
    outcome: z.enum(OUTCOMES),
    damage: z.number(),
    conditions: z.array(text),
    details: z.record(text, z.array(text)).optional(),
    at: point,
    elevation,
    size: z.int().optional(),
    posture: z.enum(POSTURES),
    team: text,
  };
  return z.object({
    version: z.int().min(1),
    lobber: text,
    ruleset: z.object({ id: text, version: text, file: text.optional() }),
    seed: text.optional(),
    detonations: z.array(z.object({ at: point, elevation, round: z.int(), grenade: text })),
    figures: z.record(text, z.object(figure)),
    state: z
      .object({
        round: z.int(),
        figures: z.record(
          text,
          z.object({ outcome: z.enum(OUTCOMES), conditions: z.array(condition) }),
        ),
        live: z.array(z.object({ grenade: text, order: z.int(), at: point, due: z.int() })),
        clouds: z.array(
          z.object({
            order: z.int(),
            at: point,
            elevation,
            label: text,
            radius: z.number(),
            shape: z.enum(["circle", "square", "diamond"]).optional(),
            throughWalls: z.boolean().optional(),
            rounds: z.int(),
          }),
        ),
        walls: z.array(
          z.object({
            wall: z.int(),
            id: text.optional(),
            open: z.boolean(),
            broken: z.boolean(),
            damage: z.number(),
          }),
        ),
      })
      .optional(),
    events: z.array(
      z.object({
        type: text,
        text,
        figure: text.optional(),
        ref: text.optional(),
        data: z.unknown(),
      }),
    ),
    assumptions: z.array(z.object({ id: text, text, option: text.optional() })),
    rolls: z.array(
      z.object({
        label: text,
        figure: text.optional(),
        by: text.optional(),
        dice: text,
        total: z.number(),
        faces: z.array(z.number()).optional(),
        each: z.literal(true).optional(),
      }),
    ),
    wait: z.boolean(),
    scene: z.unknown(),
    confirmed: z.boolean().optional(),
    difference: text.optional(),
  });
}

/** Checks the shape of a saved result. */
export function parseResult(input: unknown): Result {
  checkVersion(input);
  if (!isFields(input) || !Object.keys(input).some((key) => key.toLowerCase() === "rolls")) {
    throw badInput("bad-value", "this is not a saved result", []);
  }
  return validate(resultSchema(), input).written as Result;
}

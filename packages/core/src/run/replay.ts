import { z } from "zod";
import { badInput, formatPath, LobberError, type Path, quote } from "../errors.js";
import { readNumber } from "../input/number.js";
import { validate } from "../input/validate.js";
import { OUTCOMES, POSTURES } from "../ruleset/figure.js";
import type { Ruleset } from "../ruleset/ruleset.js";
import { checkScene, checkVersion } from "../scene/parse.js";
import { type Fields, isFields, own, sameValue } from "../values.js";
import { bind } from "./game.js";
import { playGame } from "./resolve.js";
import type { Result } from "./result.js";

// Built on demand, since most runs never read a result.
function resultSchema(): z.ZodType {
  const text = z.string();
  const point = z.tuple([z.number(), z.number()]);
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
    size: z.int().optional(),
    posture: z.enum(POSTURES),
    team: text,
  };
  return z.object({
    version: z.int().min(1),
    lobber: text,
    ruleset: z.object({ id: text, version: text, file: text.optional() }),
    seed: text.optional(),
    detonations: z.array(z.object({ at: point, round: z.int(), grenade: text })),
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
        dice: text,
        total: z.number(),
        faces: z.array(z.number()).optional(),
      }),
    ),
    wait: z.boolean(),
    scene: z.unknown(),
  });
}

/** Checks the shape of a saved result. */
export function parseResult(input: unknown): Result {
  checkVersion(input);
  if (!isFields(input) || !Object.keys(input).some((key) => key.toLowerCase() === "rolls")) {
    throw badInput(
      "bad-value",
      "this is not a saved result. Make one with: lobber throw SCENE --json",
      [],
    );
  }
  return validate(resultSchema(), input).written as Result;
}

/**
 * Runs a saved result again from its scene and rolls, and gives the new result. If that differs, it
 * raises `replay-mismatch`. Wording may change between versions, so only the same versions compare it.
 */
export function replay(savedResult: unknown, ruleset: Ruleset): Result {
  const saved = parseResult(savedResult);
  if (saved.ruleset.id !== ruleset.meta.id) {
    throw badInput(
      "other-ruleset",
      `this result was made under ${saved.ruleset.id}, not ${ruleset.meta.id}`,
      ["ruleset"],
    );
  }
  const upgraded =
    saved.ruleset.version === ruleset.meta.version
      ? ""
      : ` (it was made by ${ruleset.meta.id} ${saved.ruleset.version}; this is ${ruleset.meta.version})`;
  const mismatch = (cause: string, path: Path): LobberError =>
    badInput("replay-mismatch", `the result does not replay${upgraded}: ${cause}`, path);

  let result: Result;
  try {
    const game = bind(checkScene(saved.scene, { rulesets: [ruleset] }), ruleset);
    ({ result } = playGame(game, { dice: saved.rolls, wait: saved.wait }));
  } catch (error) {
    if (!(error instanceof LobberError) || error.kind === "fault") throw error;
    throw mismatch(error.message, error.path ? ["scene", ...error.path] : ["rolls"]);
  }

  const sameVersions = upgraded === "" && saved.lobber === result.lobber;
  for (const key of [
    "detonations",
    "figures",
    ...(sameVersions ? (["rolls", "events", "assumptions"] as const) : []),
  ] as const) {
    const found = firstDifference(saved[key], result[key], [key]);
    if (found)
      throw mismatch(
        `${formatPath(found.path)} is ${quote(found.saved ?? null)}, but the rules give ${quote(found.fresh ?? null)}`,
        found.path,
      );
  }
  return saved.seed === undefined ? result : { ...result, seed: saved.seed };
}

function firstDifference(
  saved: unknown,
  fresh: unknown,
  path: Path,
): { path: Path; saved: unknown; fresh: unknown } | undefined {
  if (sameValue(saved, fresh)) return undefined;
  // An event's data has no schema to take its numbers out of their quotes.
  if (typeof saved === "string" && typeof fresh === "number" && readNumber(saved) === fresh)
    return undefined;
  if (typeof saved === "object" && typeof fresh === "object" && saved !== null && fresh !== null) {
    for (const key of new Set([...Object.keys(fresh), ...Object.keys(saved)])) {
      const step = Array.isArray(fresh) ? Number(key) : key;
      const found = firstDifference(own(saved as Fields, key), own(fresh as Fields, key), [
        ...path,
        step,
      ]);
      if (found) return found;
    }
    if (Array.isArray(saved) === Array.isArray(fresh)) return undefined;
  }
  return { path, saved, fresh };
}

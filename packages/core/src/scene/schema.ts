import { z } from "zod";
import { GRIDS } from "../geometry/grid.js";
import { parseElevation } from "../geometry/length.js";
import { grouped, LIMITS } from "../limits.js";
import { lengthSchema, parsedText, pointSchema } from "../ruleset/field-schemas.js";
import { ARMORS, DELIVERIES, OUTCOMES, POSTURES, SKILLS } from "../ruleset/figure.js";

export const SCENE_VERSION = 1;

const over = (limit: number, things: string): string =>
  `is over the limit of ${grouped(limit)} ${things}`;

const id = z.string().min(1);
const xy = pointSchema();
const hex = z.object({ hex: xy.describe("Column and row, on a hex grid") });
const point = z.union([xy, hex]);
const round = z.int().min(0);
const rules = z.record(z.string(), z.unknown()).optional();
const posture = z.enum(POSTURES);
const elevation = parsedText(parseElevation);
const grenade = id.default("frag");
const delivery = z.enum(DELIVERIES).default("hand");
const order = round
  .default(0)
  .describe("Which throw it came from. Earlier ones are resolved first");

const figureState = z.object({
  outcome: z.enum(OUTCOMES).optional().describe("By default, what its damage and conditions imply"),
  damage: z.number().min(0).optional().describe("Damage taken so far, in the ruleset's unit"),
  conditions: z
    .array(
      z.union([
        id,
        z.object({
          name: id.describe("The condition"),
          until: round.optional().describe("The round at whose end it lapses"),
          details: z.array(id).optional().describe("What it applies to, such as a limb"),
        }),
      ]),
    )
    .optional()
    .describe("Its conditions: names, or names with the round they last until"),
  later: z
    .array(
      z.object({
        round: round.describe("The round at whose end it acts"),
        order,
        exposure: z.unknown().describe("The ruleset's own record of it"),
        early: z.boolean().optional().describe("Whether it comes first in that round"),
      }),
    )
    .optional()
    .describe("Effects still to come, such as fire that burns again"),
  rules: rules.describe("Each ruleset's own counters, such as ammunition left"),
});

export const figureSchema = z.object({
  id: id.describe("Its name. A single letter can be placed by the map"),
  at: point.optional().describe("Where it stands. Needed unless the map places it"),
  size: z
    .int()
    .min(1)
    .max(LIMITS.size)
    .optional()
    .describe("Its width in cells, 1 by default. On squares, an even size stands on a corner"),
  elevation: elevation
    .optional()
    .describe("Of its feet, such as 30 ft. By default the ground's; any higher is flying"),
  team: id.optional().describe("By default, a team of its own, named after it"),
  skill: z
    .enum(SKILLS)
    .default("average")
    .describe("How well it throws, where a ruleset's stats do not say"),
  armor: z
    .enum(ARMORS)
    .default("none")
    .describe("Its protection, where a ruleset's stats do not say"),
  posture: posture.default("standing").describe("How it stands"),
  reacts: z
    .boolean()
    .default(true)
    .describe("False if it is surprised or asleep: it fails every reaction"),
  rules: rules.describe("Its stats under each ruleset, by ruleset id"),
  state: figureState.optional().describe("What has happened to it"),
});

const wall = z.object({
  id: id.optional().describe("A name, so that an action can open or shut it"),
  from: point.describe("One end"),
  to: point.describe("The other end"),
  kind: z
    .enum(["wall", "door", "window", "low"])
    .default("wall")
    .describe("What it stops. `low` is sandbags"),
  height: lengthSchema()
    .optional()
    .describe("Of a wall or door, above the higher ground at its foot. By default it has no top"),
  open: z.boolean().default(false).describe("Whether a door or window stands open"),
  damage: z.number().min(0).optional().describe("Damage that blasts have done to it"),
  broken: z
    .boolean()
    .optional()
    .describe("Whether a blast has broken it, so that it stops nothing"),
  rules: rules.describe("Its stats under each ruleset, by ruleset id"),
});

const ground = z.object({
  id: id.optional().describe("What the explanation calls it, such as roof or trench"),
  from: point.describe("One corner"),
  to: point.describe("The opposite corner"),
  elevation: elevation.describe("How far it is raised or sunk, such as 12 ft or -4 ft"),
});

const throwAction = z.object({
  by: id.optional().describe("The thrower. Needed unless the grenade is placed"),
  at: z
    .union([id, xy, hex])
    .optional()
    .describe("A point, or a figure wherever it then is. By default, the map's `*`"),
  grenade: grenade.describe(
    "A kind (frag, concussion, flashbang, smoke, gas, incendiary, emp) or a ruleset's own id",
  ),
  delivery: delivery.describe("How it is sent"),
  placed: z.boolean().default(false).describe("It goes off on the aim point, with no throw"),
  fuse: round
    .max(LIMITS.rounds, over(LIMITS.rounds, "rounds"))
    .optional()
    .describe("For a placed grenade: it goes off as this many rounds end. By default, at once"),
  smash: z.boolean().optional().describe("It breaks the closed windows on its line"),
  rules: rules.describe("What is declared for it under each ruleset, by ruleset id"),
});

const who = id.describe("The figure");

const action = z.object({
  throw: throwAction.optional().describe("Throws or places a grenade"),
  wait: round
    .max(LIMITS.rounds, over(LIMITS.rounds, "rounds"))
    .optional()
    .describe("This many rounds end"),
  move: z
    .object({
      who,
      to: point.optional().describe("Where it goes"),
      elevation: elevation
        .optional()
        .describe("Of its feet, if it flies. By default, it ends on the ground"),
      posture: posture.optional().describe("How it ends up"),
    })
    .optional()
    .describe("Moves a figure. Speed and path are taken on trust"),
  door: z
    .object({ id: id.describe("The door or window"), open: z.boolean().describe("Open or shut") })
    .optional()
    .describe("Opens or shuts a door or window"),
  reload: id.optional().describe("Refills this figure's ammunition"),
  add: figureSchema.optional().describe("Brings in a new figure"),
  set: z
    .object({ who, state: figureState.describe("The parts of its state to replace") })
    .optional()
    .describe("Records what happened to a figure by other means"),
  remove: id.optional().describe("Takes this figure out of the scene"),
});

const landed = {
  grenade: grenade.describe("Its id under the ruleset"),
  at: xy.describe("Where it lies"),
  elevation: z.number().optional().describe("In cells, if it is in the air"),
  order,
  by: z
    .object({ id: id.describe("The thrower"), team: id.describe("The thrower's team") })
    .optional()
    .describe("Who threw it last"),
  from: xy.describe("Where it was thrown from"),
  aim: xy.describe("Where it was aimed"),
  delivery: delivery.describe("How it was sent"),
  declared: z.unknown().optional().describe("What was declared for the throw"),
  carry: z.unknown().optional().describe("The ruleset's own record of the throw"),
};

const sceneState = z.object({
  ruleset: id.optional().describe("The ruleset that the game is played under"),
  round: z.int().min(1).default(1).describe("The present round"),
  thrown: round.default(0).describe("How many grenades have been thrown"),
  live: z
    .array(z.object({ ...landed, due: round.describe("The round at whose end it goes off") }))
    .default([])
    .describe("Grenades whose fuses are burning"),
  clouds: z
    .array(
      z.object({
        ...landed,
        label: z.string().describe("What it is: gas, fire"),
        radius: z.number().min(0).describe("In cells"),
        shape: z.enum(["circle", "square", "diamond"]).optional().describe("How it is drawn"),
        throughWalls: z.boolean().optional().describe("Whether it is drawn through walls"),
        rounds: z.int().min(1).max(LIMITS.rounds).describe("How many more round ends it acts at"),
        age: round.optional().describe("How many it has acted at"),
        radii: z
          .array(z.number().min(0))
          .optional()
          .describe("Its radius at each age, if it spreads"),
      }),
    )
    .default([])
    .describe("Clouds and fires that remain"),
  spent: z
    .array(z.object(landed))
    .optional()
    .describe("Grenades whose later effects are still to come"),
});

const cells = z
  .array(point)
  .max(LIMITS.mapSide ** 2, over(LIMITS.mapSide ** 2, "cells"))
  .default([]);

export const sceneSchema = z.object({
  version: z.int().min(1).default(SCENE_VERSION).describe("The version of this file format"),
  title: z.string().optional().describe("A line that says what the scene is"),
  ruleset: id.optional().describe("The ruleset to use when none is named"),
  cell: lengthSchema().default("5 ft").describe("The length of one cell, in ft, yd or m"),
  grid: z.enum(GRIDS).default("square").describe("The shape of the cells"),
  ceiling: lengthSchema().optional().describe("Its height. By default, open sky"),
  map: z.string().optional().describe("The scene drawn with one character for each cell"),
  figures: z
    .array(figureSchema)
    .max(LIMITS.figures, over(LIMITS.figures, "figures"))
    .default([])
    .describe("Everyone there, in the order in which they roll"),
  walls: z
    .array(wall)
    .max(LIMITS.walls, over(LIMITS.walls, "walls"))
    .default([])
    .describe("Walls, doors, windows and low walls"),
  ground: z
    .array(ground)
    .max(LIMITS.ground, over(LIMITS.ground, "rectangles of ground"))
    .optional()
    .describe("Raised and sunken rectangles. A later one wins, and elsewhere the ground is at 0"),
  solid: cells.describe("Cells that nothing passes through"),
  clutter: cells.describe("Cells of crates and debris, for rulesets that count them"),
  misses: z
    .enum(["from-aim", "strike"])
    .optional()
    .describe(
      "By default a miss scatters from the aim point. With `strike`, a wall between the thrower and its end stops it",
    ),
  throw: throwAction.optional().describe("The one throw to resolve"),
  actions: z
    .array(action)
    .max(LIMITS.actions, over(LIMITS.actions, "actions"))
    .optional()
    .describe("A sequence to resolve, in place of `throw`"),
  rules: rules.describe("Each ruleset's options, by ruleset id"),
  state: sceneState.optional().describe("Where a saved game stands"),
});

/** A scene as it is written. Every part is optional. */
export type Scene = z.input<typeof sceneSchema>;
export type SceneFigure = z.input<typeof figureSchema>;
export type SceneWall = z.input<typeof wall>;
export type SceneGround = z.input<typeof ground>;
export type SceneThrow = z.input<typeof throwAction>;
export type SceneAction = z.input<typeof action>;

/** The same, with every default filled in. */
export type FilledScene = z.output<typeof sceneSchema>;
export type FilledFigure = z.output<typeof figureSchema>;
export type FilledState = z.output<typeof figureState>;
export type FilledThrow = z.output<typeof throwAction>;
export type FilledAction = z.output<typeof action>;
export type WrittenPoint = z.output<typeof point>;

import { diceSchema, modifiersSchema, parsedText, pointSchema, z } from "@lobber/core";
import { parseFuse, parseStatLine } from "./stat-line.js";
import { type Dr, LOCATIONS } from "./tables.js";

export const amount = z.int().min(0).max(100_000);
const attribute = z.int().min(1).max(5_000);
export const level = z.int().min(-100).max(1_000);
const seconds = z.int().min(0).max(999);
export const yards = z.number().min(0).max(1_000);
const range = z.number().min(0).max(1_000_000);
export const flag = z.boolean().default(false);
const location = z.enum(LOCATIONS);
export const enclosed = z.literal([false, "vented", "sealed"]);

const split = {
  all: amount.optional().describe("Against any damage not listed"),
  cr: amount.optional().meta({ title: "Crushing", description: "Against crushing" }),
  cut: amount.optional().describe("Against cutting"),
  burn: amount.optional().describe("Against burning"),
};
const splitDr = z.union([amount, z.object(split)]).optional();
const byLocation = Object.fromEntries(
  LOCATIONS.map((name) => [name, splitDr.describe(`On the ${name}`)]),
);
export const dr: z.ZodType<Dr> = z.union([
  amount,
  z
    .object({ ...byLocation, ...split })
    .refine((given) => new Set(Object.keys(given).map((key) => key in split)).size < 2, {
      error:
        "must be by location or by damage type, not both; a location may be split: { torso: { all: 4, cr: 2 } }",
    }),
]);

export const card = z
  .object({
    title: z.string().optional().describe("Its full name"),
    damage: parsedText(parseStatLine).optional().describe("Its stat line, such as 4d cr ex [2d]"),
    weight: z.number().positive().optional().describe("In pounds; 1 if not given"),
    fuse: z
      .union([seconds.min(1), parsedText(parseFuse)])
      .optional()
      .describe("Seconds, a range such as 4-5, or impact; 4 if not given"),
    launcher: z
      .object({
        acc: z.int().min(0).max(100).optional().describe("What Aim adds; 0 if not given"),
        min: range.optional().describe("The shortest range, in yards"),
        max: range.optional().describe("The longest range, in yards"),
      })
      .optional()
      .describe("It is fired from a launcher, and goes off on impact"),
    stun: z
      .object({ radius: yards.describe("In yards"), modifier: level.describe("To the HT roll") })
      .optional()
      .describe("Stuns whoever fails an HT roll"),
    cloud: z
      .object({
        radius: yards.describe("In yards"),
        seconds: seconds.describe("How long it stays"),
      })
      .optional()
      .describe("Leaves a cloud that obscures"),
    fire: z
      .object({
        radius: yards.describe("In yards"),
        seconds: seconds.describe("How long it burns"),
        damage: diceSchema().describe("Burning damage each second"),
        struck: diceSchema().optional().describe("Burning damage to a figure that it strikes"),
      })
      .optional()
      .describe("Leaves a fire"),
    note: z.string().optional().describe("Shown as a warning when it goes off"),
  })
  .refine(({ cloud, fire }) => !(cloud && fire), { error: "cannot leave both a cloud and a fire" });

export type Card = z.output<typeof card>;

export const figure = z.object({
  st: attribute.max(900).default(10).describe("Strength"),
  dx: attribute.default(10).describe("Dexterity"),
  ht: attribute.default(10).describe("Health"),
  hp: attribute.optional().describe("Hit Points. By default, ST"),
  throwing: level
    .optional()
    .describe("Throwing skill. By default, from the figure's generic skill"),
  throwingSt: attribute
    .max(900)
    .optional()
    .describe("The ST for a throw's distance. By default, ST"),
  guns: level
    .optional()
    .describe("Guns (Grenade Launcher) skill. By default, from the figure's generic skill"),
  move: amount.optional().describe("Yards a second. By default, (DX + HT) / 4"),
  dodge: level.optional().describe("By default, (DX + HT) / 4 + 3"),
  sm: z.int().min(-30).max(30).default(0).describe("Size Modifier"),
  dr: dr
    .optional()
    .describe(
      "Armour: one number, by location, or split by damage type. By default, from the figure's generic armour",
    ),
  reaction: z
    .enum(["dive", "flee", "throw-back", "smother", "none"])
    .default("dive")
    .describe("What it does about a live grenade"),
});

export const declared = z.object({
  grenade: z
    .union([z.string(), card])
    .optional()
    .describe("An id, or a grenade in full, in place of the throw's own"),
  direct: flag.describe("At the figure itself, and not at its spot"),
  location: location.default("torso").describe("Where a direct throw is aimed"),
  aim: seconds.default(0).describe("Seconds spent aiming"),
  cook: seconds.default(0).describe("Seconds that the live grenade is held"),
  determined: flag.describe("All-Out Attack (Determined): a bonus, and no reaction this round"),
  popUp: flag.describe("Thrown from cover in one motion"),
  blind: flag.describe("Over or round an obstacle, unseen"),
  airburst: flag.describe("Timed to go off 2 yd up, past posture and low walls"),
  enclosed: enclosed.optional().describe("The room at the aim point. By default, the scene's"),
  modifiers: modifiersSchema().describe("Further modifiers, such as darkness"),
});

export const wall = z.object({
  dr: amount
    .optional()
    .describe(
      "By default 36 for a low wall, and a full one stops everything. Per inch: wood 1, brick 6, concrete 8",
    ),
  hp: amount.min(1).optional().describe("The damage that breaks it. Without this, no blast does"),
});

/** What a grenade carries from the throw to the blast. */
export const carry = z.object({
  /** Until it has scattered: how far, and whether it was dodged. */
  scatter: z.object({ yards: amount, dodged: z.boolean() }).optional(),
  /** The seconds left in the round that counts as its latest landing. Version 0.1.0 saved none. */
  landedWith: amount.optional(),
  /** Who is throwing it back, and the seconds left in the round at whose end it leaves the hand. */
  holder: z.object({ id: z.string(), throwsAt: amount }).optional(),
  /** Those who have begun to run from it: from where, and for how many yards so far. */
  running: z
    .array(z.object({ id: z.string(), from: pointSchema().readonly(), yards: z.int().min(0) }))
    .optional(),
  struck: z.object({ figure: z.string(), damage: amount, location }).optional(),
  cookedOff: z.boolean().optional(),
  smothered: z.object({ by: z.string(), armor: dr, hp: attribute }).optional(),
  /** Those who rolled to smother it, and so cannot dive. */
  tried: z.array(z.string()).optional(),
  /** Only games that were saved before 0.1.2 have this, and nothing reads it. */
  sharedRoll: z.int().optional(),
});

export type Stats = z.output<typeof figure>;
export type Declared = z.output<typeof declared>;
export type Wall = z.output<typeof wall>;
export type Carry = z.output<typeof carry>;

import {
  assumedSchema,
  diceSchema,
  modifiersSchema,
  parsedText,
  tableSchema,
  z,
} from "@lobber/core";
import { parseFuse, parseStatLine } from "./stat-line.js";
import { DR_BY_ARMOR, LOCATIONS, type Location, THROWING_BY_SKILL } from "./tables.js";

/** One number, or one for each type of damage with `all` for the rest. */
export type SplitDr =
  | number
  | {
      all?: number | undefined;
      cr?: number | undefined;
      cut?: number | undefined;
      burn?: number | undefined;
    };
export type Dr = SplitDr | { [L in Location]?: SplitDr | undefined };

const amount = z.int().min(0).max(100_000);
const attribute = z.int().min(1).max(5_000);
const level = z.int().min(-100).max(1_000);
const seconds = z.int().min(0).max(999);
const yards = z.number().min(0).max(1_000);
const flag = z.boolean().default(false);
const location = z.enum(LOCATIONS);

const split = {
  all: amount.optional().describe("Against any damage not listed"),
  cr: amount.optional().describe("Against crushing"),
  cut: amount.optional().describe("Against cutting"),
  burn: amount.optional().describe("Against burning"),
};
const splitDr = z.union([amount, z.object(split)]).optional();
const byLocation = Object.fromEntries(
  LOCATIONS.map((name) => [name, splitDr.describe(`On the ${name}`)]),
);
const dr: z.ZodType<Dr> = z.union([
  amount,
  z
    .object({ ...byLocation, ...split })
    .refine((given) => new Set(Object.keys(given).map((key) => key in split)).size < 2, {
      error:
        "must be by location or by damage type, not both; a location may be split: { torso: { all: 4, cr: 2 } }",
    }),
]);

const card = z
  .object({
    title: z.string().optional().describe("Its full name"),
    damage: parsedText(parseStatLine).optional().describe("Its stat line, such as 4d cr ex [2d]"),
    weight: z.number().positive().optional().describe("In pounds; 1 if not given"),
    fuse: z
      .union([seconds.min(1), parsedText(parseFuse)])
      .optional()
      .describe("Seconds, a range such as 4-5, or impact; 4 if not given"),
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

export const options = z.object({
  hitLocations: z
    .boolean()
    .default(true)
    .describe("Roll where each fragment hits. If false, everything hits the torso"),
  scatterDie: z
    .enum(["d6", "d12"])
    .default("d6")
    .describe("Six directions of scatter, or twelve for play without a grid"),
  enclosed: z
    .literal([false, "vented", "sealed"])
    .default(false)
    .describe("A room multiplies concussion by 1.5 if vented, 2 if sealed (HT181)"),
  knockback: z.boolean().default(true).describe("Crushing concussion knocks figures back"),
  untrainedArea: z
    .enum(["dx", "dx+1", "dx+4"])
    .default("dx")
    .describe("The level of an untrained throw at a spot"),
  blastDr: z
    .enum(["large-area", "torso"])
    .default("large-area")
    .describe("Which DR counts against concussion"),
  blastRoll: z
    .enum(["each", "shared"])
    .default("each")
    .describe("A concussion roll for each figure, or one for all"),
  contactFragments: z
    .enum(["five", "roll"])
    .default("five")
    .describe("Fragment hits at 0 yards: five, or rolled but at least one"),
  dodgeScatter: z
    .enum(["any", "forward"])
    .default("any")
    .describe("Which ways a dodged grenade can scatter"),
  headsDown: flag.describe("Everyone who can see the grenade reacts, not only those in range"),
  fuse: z
    .enum(["pin", "lever"])
    .default("pin")
    .describe("The fuse burns from arming, or from release (HT190)"),
  catalogue: z
    .record(z.string(), card)
    .default({})
    .describe("More grenades, or changes to the listed ones, by id"),
  bySkill: tableSchema(THROWING_BY_SKILL, level).describe(
    "The Throwing level for each generic skill",
  ),
  byArmor: tableSchema(DR_BY_ARMOR, dr).describe("The DR for each generic armour"),
  determinedReacts: assumedSchema(z.boolean(), false).describe(
    "Whether a determined thrower may still react that round",
  ),
  aimUnseen: assumedSchema(z.boolean(), false).describe(
    "Whether Aim may go with a pop-up or blind throw",
  ),
  stPerDie: assumedSchema(z.int().min(1).max(100), 10).describe(
    "Above ST 40, the ST that adds a die of thrust",
  ),
});

export const figure = z.object({
  st: attribute.max(900).default(10).describe("Strength"),
  dx: attribute.default(10).describe("Dexterity"),
  ht: attribute.default(10).describe("Health"),
  hp: attribute.optional().describe("Hit Points. By default, ST"),
  throwing: level
    .optional()
    .describe("Throwing skill. By default, from the figure's generic skill"),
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
  direct: flag.describe("At the figure named by `at`, not at its spot"),
  location: location.default("torso").describe("Where a direct throw is aimed"),
  aim: seconds.default(0).describe("Seconds spent aiming"),
  cook: seconds.default(0).describe("Seconds that the live grenade is held"),
  determined: flag.describe("All-Out Attack (Determined): +1, and no reaction this round"),
  popUp: flag.describe("Thrown from cover in one motion: −2"),
  blind: flag.describe("Over or round an obstacle, unseen: −10, and 9 at best"),
  airburst: flag.describe("Timed to go off overhead, past posture and low walls"),
  modifiers: modifiersSchema().describe("Further modifiers, such as darkness"),
});

export const wall = z.object({
  dr: amount
    .optional()
    .describe(
      "By default 36 for a low wall, and a full one stops everything. Per inch: wood 1, brick 6, concrete 8",
    ),
});

/** What a grenade carries from the throw to the blast. */
export const carry = z.object({
  /** Until it has scattered: how far, and whether it was dodged. */
  scatter: z.object({ yards: amount, dodged: z.boolean() }).optional(),
  /** The seconds left to act in, and the rounds until it goes off. Throwing it back costs only the first. */
  timer: z.object({ left: seconds, rounds: seconds }).optional(),
  struck: z.object({ figure: z.string(), damage: amount, location }).optional(),
  cookedOff: z.boolean().optional(),
  smothered: z.object({ by: z.string(), armor: dr, hp: attribute }).optional(),
  /** Those who rolled to smother it, and so cannot dive. */
  tried: z.array(z.string()).optional(),
  sharedRoll: z.int().optional(),
});

export type Options = z.output<typeof options>;
export type Stats = z.output<typeof figure>;
export type Declared = z.output<typeof declared>;
export type Wall = z.output<typeof wall>;
export type Carry = z.output<typeof carry>;

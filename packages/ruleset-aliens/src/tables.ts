import { catalogueOf, z } from "@lobber/core";

export type Result = "dead" | "incapacitated" | "wounded" | "stunned" | "no effect";

export interface Card {
  /** Added to every grenade roll. */
  readonly modifier: number;
  readonly alwaysLaunched: boolean;
}

export const modifierSchema = z.int().min(-20).max(20);

export function totalSchema(does: string): z.ZodInt {
  return z.int().min(-1).max(99).describe(`The highest total that ${does}. -1 is never`);
}

export const catalogue = catalogueOf<Card>({
  about: "Grenades to change or add, by id, each as { modifier, alwaysLaunched }",
  schema: z.object({
    modifier: modifierSchema.optional().describe("Added to every grenade roll"),
    alwaysLaunched: z.boolean().optional().describe("Whether it is launched even by hand"),
  }),
  cards: {
    frag: { modifier: 0, alwaysLaunched: false },
    sadar: { modifier: -1, alwaysLaunched: true },
  },
  blank: { modifier: 0, alwaysLaunched: false },
});

/** A modifier to the grenade roll, or a fate that needs no roll. */
type AtRange = number | "dead" | "safe";

/** One column of the range table, by range. Beyond its end, a figure is safe. */
export type Column = Readonly<Record<number, AtRange>>;

function column(
  about: string,
  printed: readonly AtRange[],
): z.ZodPrefault<z.ZodType<Column, object>> {
  const entry = z.union([modifierSchema, z.enum(["dead", "safe"])]);
  const rows = printed.map((value, range) => [
    range,
    entry.default(value).describe(`At range ${range}`),
  ]);
  const schema: z.ZodType = z.object(Object.fromEntries(rows));
  return (schema as z.ZodType<Column, object>).prefault({}).describe(about);
}

export const byRange = z.object({
  alien: column("For an Alien", ["dead", -2, 0, "safe", "safe", "safe", "safe"]),
  marine: column("For a Marine", ["dead", -2, -1, 0, 0, "safe", "safe"]),
});

/** The greatest range at which a figure is not safe, or −1. */
export function reachOf(ranges: Column): number {
  return Object.values(ranges).findLastIndex((entry) => entry !== "safe");
}

/** Each column lists its results worst first. Any higher total has no effect. */
export const results = z.object({
  alien: z
    .object({ dead: totalSchema("kills").default(2), stunned: totalSchema("stuns").default(6) })
    .prefault({})
    .describe("For an Alien"),
  marine: z
    .object({
      dead: totalSchema("kills").default(2),
      incapacitated: totalSchema("incapacitates").default(4),
      wounded: totalSchema("wounds").default(6),
    })
    .prefault({})
    .describe("For a Marine"),
});

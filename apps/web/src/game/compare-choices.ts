import { z } from "@lobber/core";

const variant = z.object({
  name: z.string(),
  ruleset: z.string(),
  /** Laid over the scene's own. */
  options: z.record(z.string(), z.unknown()),
});

/** What a table compares. */
export const compareSchema = z.object({
  /** By default, those that need no fetching, and the table's own. */
  games: z.array(z.string()).optional(),
  variants: z.array(variant).optional(),
  bestAim: z.boolean().optional(),
  /** `values` is as it was typed. Without a `ruleset`, every one that is compared is swept. */
  sweep: z
    .object({ ruleset: z.string().optional(), path: z.string(), values: z.string() })
    .optional(),
});

export type CompareChoices = z.infer<typeof compareSchema>;
export type Variant = z.infer<typeof variant>;

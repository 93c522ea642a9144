import { z } from "@lobber/core";

/** What a table compares. */
export const compareSchema = z.object({
  games: z.array(z.string()).optional(),
  variants: z
    .array(
      z.object({
        name: z.string(),
        ruleset: z.string(),
        options: z.record(z.string(), z.unknown()),
      }),
    )
    .optional(),
  bestAim: z.boolean().optional(),
  sweep: z.object({ path: z.string(), values: z.string() }).optional(),
});

export type CompareChoices = z.infer<typeof compareSchema>;

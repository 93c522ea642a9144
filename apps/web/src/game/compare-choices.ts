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

/** The same choices, after a ruleset file has been given another id. */
export function withRulesetRenamed(
  choices: CompareChoices,
  from: string,
  to: string,
): CompareChoices {
  const { games, variants, sweep } = choices;
  const renamed = (id: string): string => (id === from ? to : id);
  return {
    ...choices,
    games: games?.map(renamed),
    variants: variants?.map((one) => ({ ...one, ruleset: renamed(one.ruleset) })),
    sweep: sweep?.ruleset === from ? undefined : sweep,
  };
}

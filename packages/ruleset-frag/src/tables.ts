import { catalogueOf, type Point, z } from "@lobber/core";

const strength = z.int().min(0).max(100).optional();

export const catalogue = catalogueOf({
  about: "Grenades to change or add, by id, each as { centre, beside }",
  schema: z.object({
    centre: strength.describe("The blast in the grenade's own square"),
    beside: strength.describe("The blast in the four squares that share a side with it"),
  }),
  cards: { frag: { centre: 4, beside: 2 } },
  required: ["centre", "beside"],
});

/** The step for each face of the die, with the throw heading up the page. Both are assumed. */
// biome-ignore format: laid out as the templates are
export const TEMPLATES: Readonly<Record<"d8" | "d6", readonly Point[]>> = {
  d8: [
    [-1, -1], [0, -1], [1, -1],
    [-1,  0],          [1,  0],
    [-1,  1], [0,  1], [1,  1],
  ],
  d6: [
    [-1, -1], [0, -1], [1, -1],
    [-1,  0],          [1,  0],
              [0,  1],
  ],
};

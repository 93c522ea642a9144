import { type Assumption, catalogueOf, diceSchema, lengthSchema, z } from "@lobber/core";

interface Entry {
  readonly radius: string;
  readonly damage: string;
  readonly condition?: string | undefined;
}

export interface Card extends Entry {
  /** Whether any part of it is still a stand-in. */
  readonly assumed: boolean;
}

export const catalogue = catalogueOf<Entry>({
  about: "Grenades to change or add, by id, each as { radius, damage, condition }",
  schema: z.object({
    radius: lengthSchema().optional().describe("How far the blast reaches"),
    damage: diceSchema().optional().describe("Rolled for each figure caught"),
    condition: z.string().min(1).optional().describe("Given to whoever fails Blind Panic, or none"),
  }),
  cards: {
    frag: { radius: "15 ft", damage: "3d6" },
    napalm: { radius: "10 ft", damage: "2d6", condition: "burning" },
  },
  kinds: { incendiary: "napalm" },
  required: ["radius", "damage"],
});

const ofNapalm = (key: string): string[] => [`napalm.${key}`, `incendiary.${key}`];

export const assumedCards: Assumption = {
  id: "grenades",
  text: "A frag does 3d6 within 15 ft. Napalm does 2d6 within 10 ft, and sets burning.",
  option: "catalogue",
  parts: [
    { text: "A frag does 3d6.", replacedBy: ["frag.damage"] },
    { text: "A frag reaches 15 ft.", replacedBy: ["frag.radius"] },
    { text: "Napalm does 2d6.", replacedBy: ofNapalm("damage") },
    { text: "Napalm reaches 10 ft.", replacedBy: ofNapalm("radius") },
    { text: "Napalm sets burning.", replacedBy: ofNapalm("condition") },
  ],
};

export function grenades(
  options: Parameters<typeof catalogue.grenades>[0],
): Record<string, Card | string> {
  const cardOf = (id: string, { radius, damage, condition }: Entry): Card => ({
    radius,
    damage,
    condition: condition?.toLowerCase() === "none" ? undefined : condition,
    assumed: catalogue.keepsOwn(id, options),
  });
  return Object.fromEntries(
    Object.entries(catalogue.grenades(options)).map(([id, entry]) => [
      id,
      typeof entry === "string" ? entry : cardOf(id, entry),
    ]),
  );
}

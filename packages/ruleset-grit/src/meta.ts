import type { RulesetMeta } from "@lobber/core";
import manifest from "../package.json" with { type: "json" };
import { armorByProfile, armorStops, ceilings, nimbalityBySkill, panic } from "./assumed.js";
import { assumedCards } from "./grenades.js";
import type { Grit } from "./types.js";

export const meta: RulesetMeta = {
  id: "grit",
  title: "GRIT",
  version: manifest.version,
  apiVersion: 1,
  requires: "0.1.2",
  summary:
    "One d20 for an old-school dungeon: distance, low ceilings and corners make the lob harder, and all but the best throws stray by the clock.",
  source:
    '"Fire In the Hole", Crypts n Creepies blog, 2015. The post\'s pictures (the GRIT matrix and the list of modifiers) and the core rulebook were not available; its worked example fixes one value of each.',
  skill: { hand: "nimbality" },
  measure: { unit: "ft" },
  hitPoints: { stat: "hp", label: "hit points", guard: 10, veteran: 20 },
  rulings: [
    {
      text: "There is no longest range and no lowest number to hit. A throw that cannot hit is allowed, with a warning.",
    },
    {
      text: "A side of the Arc Triangle crosses a corner when a grenade could not fly to its far end, so a passage under 20 ft wide counts too. A throw's arcSides overrules the map.",
    },
    { text: "Corners add 4 whether one side of the Arc Triangle crosses or both.", option: "arc" },
    { text: "12 o'clock lies along the throw, unless the throw gives a heading." },
    { text: "A straying grenade stops at the first wall, on the near side." },
    { text: "A figure that is surprised or down fails Blind Panic without a roll." },
    {
      text: "A grenade's condition does no damage by itself, and lasts until the table ends it. Armour does not prevent it.",
    },
  ],
  assumptions: [
    nimbalityBySkill.meta,
    armorByProfile.meta,
    {
      id: "bonus",
      text: "The Nimbality bonus is a quarter of Nimbality, rounded down. The post gives only +3 for 12.",
      option: "bonuses",
    },
    ceilings.meta,
    {
      id: "matrix",
      text: "The upper half of the hits is Spot On, and the rest are Close. A natural 1 or 20 is nothing special.",
      option: "matrix",
    },
    assumedCards,
    panic.meta,
    armorStops.meta,
  ],
};

export function damageOf(card: Grit["card"]): string {
  return card.damage;
}

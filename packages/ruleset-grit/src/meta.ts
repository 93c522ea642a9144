import type { RulesetMeta } from "@lobber/core";
import manifest from "../package.json" with { type: "json" };

export const meta: RulesetMeta = {
  id: "grit",
  title: "GRIT",
  version: manifest.version,
  apiVersion: 1,
  summary:
    "One d20 for an old-school dungeon: distance, low ceilings and corners make the lob harder, and all but the best throws stray by the clock.",
  source:
    '"Fire In the Hole", Crypts n Creepies blog, 2015. The post\'s pictures (the GRIT matrix and the list of modifiers) and the core rulebook were not available; its worked example fixes one value of each.',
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
    {
      id: "skill",
      text: "Nimbality by skill is untrained 6, average 10, trained 12, expert 16.",
      option: "bySkill",
    },
    { id: "armor", text: "Light armour is 1 and heavy armour 3.", option: "byArmor" },
    {
      id: "bonus",
      text: "The Nimbality bonus is a quarter of Nimbality, rounded down. The post gives only +3 for 12.",
      option: "bonuses",
    },
    {
      id: "ceiling",
      text: "A ceiling under 10 ft adds 2, as one of 10 ft does, and a higher one adds nothing.",
      option: "ceilings",
    },
    {
      id: "matrix",
      text: "The upper half of the hits is Spot On, and the rest are Close. A natural 1 or 20 is nothing special.",
      option: "matrix",
    },
    {
      id: "grenades",
      text: "A frag does 3d6 within 15 ft. Napalm does 2d6 within 10 ft, and sets burning.",
      option: "catalogue",
    },
    {
      id: "panic",
      text: "Blind Panic passes on d20 + bonus of 11 or more. A pass halves the damage and avoids the condition.",
      option: "panic",
    },
    {
      id: "armor-stops",
      text: "Each point of armour stops 1 point of damage.",
      option: "armorStops",
    },
  ],
};

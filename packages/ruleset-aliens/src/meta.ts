import type { RulesetMeta } from "@lobber/core";
import manifest from "../package.json" with { type: "json" };
import { acidTable, secondWound, stunRounds, suitByProfile } from "./assumed.js";

export const meta: RulesetMeta = {
  id: "aliens",
  title: "Aliens",
  version: manifest.version,
  apiVersion: 1,
  requires: "0.1.2",
  summary:
    "The simplest: a grenade never misses, and one d10 for each figure decides its fate. Marines are in danger twice as far out as Aliens, and from their acid too.",
  source:
    "\"Grenade Rules (Alternate)\", Banjo's house rules for the 1989 Aliens board game, with both tables as published at aliensrpg.com. The base game's rulebook was not available.",
  measure: { unit: "square" },
  rulings: [
    { text: "A total under 0 counts as 0." },
    { text: "Range is counted as a king moves, and lines run between the centres of squares." },
    { text: "Only a Marine can attack." },
    { text: "Every attack spends a grenade, by hand or from a launcher.", option: "trackAmmo" },
    { text: "A launcher has no longest range, and a SADAR is launched whatever the throw says." },
    { text: "Any figure with no blast line is shielded, and does not roll." },
    {
      text: "Each clutter square between the blast and a figure adds 1 to the range, up to one less than the range itself. A line through a corner takes the clear side, or else the side with less clutter.",
    },
    {
      text: "Acid reaches the Alien's own square and the eight around it, given a blast line, so a Marine shielded from the grenade may still be sprayed. Neither the suit nor the grenade modifies that roll.",
    },
    {
      text: "The grenade and acid rolls are not reactions: surprised and downed figures make them.",
    },
    {
      text: "Stunned Aliens are pushed after the acid, the farthest first and then in the scene's order.",
    },
    {
      text: "A push needs a neighbouring square that is farther from the blast, can be walked to and holds no living figure. It takes the one most nearly straight away, and the clockwise one on a tie.",
    },
  ],
  assumptions: [suitByProfile.meta, acidTable.meta, stunRounds.meta, secondWound.meta],
  decisive: [{ stat: "kind", values: ["marine", "alien"] }],
};

import type { RulesetMeta } from "@lobber/core";
import manifest from "../package.json" with { type: "json" };
import { aimUnseen, byArmor, bySkill, determinedReacts, stPerDie } from "./assumptions.js";
import type { Gurps } from "./types.js";

export const meta: RulesetMeta = {
  id: "gurps",
  title: "GURPS 4th edition",
  version: manifest.version,
  apiVersion: 1,
  requires: "0.1.2",
  summary:
    "The most detailed, and the most rolls: long throws, timed fuses, diving for cover, and a location and a wound for every fragment.",
  source:
    "A game master's article that compiles the grenade rules of the GURPS Basic Set (Steve Jackson Games). The tables that it cites were checked against the GCS character-sheet program and open Foundry modules, not against the books.",
  decisive: [{ stat: "reaction", values: ["dive", "flee", "none"] }],
  skill: { hand: "throwing", launcher: "guns" },
  measure: { unit: "yd" },
  hitPoints: { stat: "hp", orElse: "st", label: "HP", guard: 10, veteran: 12 },
  commonOptions: [
    "hitLocations",
    "enclosed",
    "knockback",
    "proneCover",
    "stunRecovery",
    "scatterDie",
    "blastRoll",
    "fuse",
  ],
  rulings: [
    {
      text: "An untrained throw at a spot is plain DX, as the article guesses.",
      option: "untrainedArea",
    },
    {
      text: "Concussion and fire meet large-area DR, as the article guesses for concussion.",
      option: "blastDr",
    },
    {
      text: "Each figure gets its own concussion roll, as the article guesses.",
      option: "blastRoll",
    },
    { text: "Five fragments hit at 0 yards, as the article guesses.", option: "contactFragments" },
    { text: "A dodged grenade scatters any way, and at least 1 yd.", option: "dodgeScatter" },
    {
      text: "Only figures in range react, and only to a grenade with blast dice.",
      option: "headsDown",
    },
    {
      text: "The fuse burns while the thrower aims and cooks. The round of the throw is the first of the seconds left; with none left it goes off in the hand, and the thrower cannot react.",
      option: "fuse",
    },
    {
      text: "Three slips of the article are not followed: one second of Aim gives nothing, impact is −2 per die, and concussion falls as 1 / distance.",
    },
    {
      text: "Off a hex grid, ranges are measured straight and a grenade lies where it lands. Ranges round to the nearest yard, halves up.",
    },
    {
      text: "On a hex grid, figures stand and stop on hex centres, as grenades do. A throw midway between two hex sides takes the clockwise one as straight on. Moves are whole hexes.",
    },
    { text: "A failed success roll has a margin of at least 1, and a passed one of at least 0." },
    {
      text: "A stunned, downed or surprised figure does not dodge. Catching a grenade is left out.",
    },
    {
      text: "The impact of a direct hit counts among the hits of the blast, against armour but not cover, even if the figure has run by then.",
    },
    {
      text: "With hit locations off, a direct throw strikes the torso and takes no penalty for a location.",
      option: "hitLocations",
    },
    {
      text: "The Ready manoeuvres that draw and arm a grenade, or load a launcher, are not tracked.",
    },
    {
      text: "A lob at what the thrower cannot see is at −4, as for a foe whose place is known (B394), and Aim adds nothing. A pop-up throw looks from standing height.",
      option: "unseenPenalty",
    },
    { text: "An airburst goes off 2 yd above the ground, or 1 ft under a lower ceiling." },
    {
      text: "A room that is declared for a throw is the aim point's. It counts only for those who are in it with the grenade.",
    },
    { text: "Scatter, flight and knockback stop just short of a wall." },
    {
      text: "A dive ends on the best of the figure's own spot and six spots a yard off: out of the blast line, then behind a low wall, then farthest. A prone figure neither dives nor smothers.",
    },
    {
      text: "A fleeing figure stands and runs straight away as each round after that of the latest landing ends. Nobody starts during a throw back, and whoever has started keeps on.",
    },
    {
      text: "Throwing back needs the grenade within 1 yd and 3 seconds left. The first such enemy who is able to makes a plain throw at where the last thrower then is, as the second of those seconds ends. A figure handles one grenade at a time. The grenade still goes off in the same round.",
      option: "throwBackSeconds",
    },
    {
      text: "A placed charge is not thrown back, since there is nobody to throw it at.",
    },
    {
      text: "A grenade cannot be smothered or thrown back through a window, nor smothered as an airburst.",
    },
    {
      text: "A low wall is cover when the blast crosses it within 2 yd of the figure. It hides legs, feet and groin when standing, the torso too when kneeling, and everything when prone.",
      option: "lowWallYards",
    },
    {
      text: "Knockback counts concussion after the torso's cover and before armour. The condition lasts for that round.",
      option: "knockback",
    },
    {
      text: "A blast calls for one knockdown roll, at the worst modifier. The dead fall prone.",
    },
    {
      text: "Stun lasts until the next round ends.",
      option: "stunRecovery",
    },
    {
      text: "With prone cover, a fragment that hits the groin, a leg or a foot counts as hitting the torso.",
      option: "proneCover",
    },
    {
      text: "A fire needs a blast line, ignores low walls, and wounds the torso. Each second of it is a blast of its own for the injury rolls.",
    },
    {
      text: "After its first second in a fire, a figure that can react and has not declared none makes for the nearest point a yard outside, at its Move. On a crippled leg it crawls a yard a second.",
    },
    {
      text: "A wall with HP takes the concussion at its nearest point, less its DR and that of any body on the grenade. It shields as before until it breaks, and against the blast that breaks it.",
    },
    {
      text: "Under a ceiling, a blind throw needs a way round with at most one turn. Its range is still measured straight.",
    },
    {
      text: "A launcher fires only its own grenades, and nobody throws those by hand.",
      option: "catalogue",
    },
    {
      text: "Every stat line is explosive, with or without its ex. A grenade given with no weight or fuse weighs 1 lb and burns 4 seconds.",
      option: "catalogue",
    },
  ],
  assumptions: [
    bySkill.meta,
    byArmor.meta,
    determinedReacts.meta,
    aimUnseen.meta,
    stPerDie.meta,
    {
      id: "arming",
      text: "A 40mm grenade cannot be fired at less than 10 yd.",
      option: "catalogue.40mm.launcher.min",
    },
    {
      id: "cloud",
      text: "A chemical cloud stays for 80 seconds.",
      option: "catalogue.chemical.cloud",
    },
    {
      id: "fire",
      text: "A Molotov burns for 10 seconds at 1d−1, against a fifth of DR, and does 3d to a figure that it strikes.",
      option: "catalogue.molotov.fire",
    },
  ],
};

export function damageOf(card: Gurps["card"]): string | undefined {
  return card.damage ?? (card.fire && `${card.fire.damage} burn a second`);
}

import type { RulesetMeta } from "@lobber/core";
import manifest from "../package.json" with { type: "json" };
import { accuracyBySkill, armorByProfile, armorStops, attack, damageRoll } from "./assumed.js";
import type { Frag } from "./types.js";

export const meta: RulesetMeta = {
  id: "frag",
  title: "Frag",
  version: manifest.version,
  apiVersion: 1,
  requires: "0.1.2",
  summary:
    "Fast and chaotic, on squares: a miss bounces off walls until it meets someone, shots can be banked round corners, and the blast is small but deadly.",
  source:
    'Nicholas Anderson, "Grenades! A Rules Expansion for Frag", Pyramid, 2002. The article\'s two template pictures and the rulebook of Frag (Steve Jackson Games) were not available.',
  skill: { hand: "accuracy" },
  measure: { unit: "square" },
  hitPoints: { stat: "health", label: "health", guard: 3, veteran: 6 },
  commonOptions: ["bounces", "template", "impact", "travelLimit", "damage"],
  rulings: [
    { text: "A miss bounces twice; the article lets a game choose 1 to 3.", option: "bounces" },
    { text: "Half accuracy, for a throw by hand, is half as many dice." },
    { text: "A shot that cannot hit is allowed, with a warning.", option: "beyondReach" },
    {
      text: "The bank square is the one in front of the bank point, or on a boundary the one nearer the thrower. It may be neither the thrower's nor the target's.",
    },
    {
      text: "An automatic bank shot takes the shortest range, then the point nearest the thrower, then the lowest y, then the lowest x. A named point moves to the nearest legal one within half a square.",
    },
    {
      text: "The template faces the way of the throw, or of a bank shot's second leg, turned to the nearer axis (x on a tie). It keeps that facing for every bounce.",
    },
    {
      text: "Only entering a figure's square is contact. The figure in the square where the bouncing starts counts only if the grenade leaves and comes back.",
    },
    {
      text: "A grenade that meets a wall head on, or a corner, stays in its square and reverses. That takes one step.",
    },
    {
      text: "A diagonal step into a wall slides two squares along it, as the article's example does, and goes on away from the wall. That takes one step, and both squares are entered.",
      option: "wallBounce",
    },
    {
      text: "Against the travel limit, the flight counts as its range and each step as 1. A shot beyond the limit is not rolled and falls that share of the way; a bank shot beyond it is refused.",
      option: "travelLimit",
    },
    {
      text: "On impact, a miss is displaced once by the dice of a bounce, and stops at a wall or in a figure's square. Bank shots are refused, and an unprimed grenade still waits.",
      option: "impact",
    },
    { text: "An unprimed grenade goes off as the round after the throw's ends." },
    {
      text: "Contact only stops an unprimed grenade. Hitting an occupied square, or falling short into one, is contact too.",
      option: "unprimedContact",
    },
    {
      text: "A grenade never rests in a square whose centre is on a wall or behind one: a step there is blocked, and a bank square or a short fall takes the next square on the near side.",
    },
    { text: "The blast's 4 and 2 are points of damage.", option: "damage" },
  ],
  assumptions: [
    accuracyBySkill.meta,
    armorByProfile.meta,
    attack.meta,
    {
      id: "template",
      text: "The bounce template is numbered in reading order, from forward and left. The d6 one has no backward diagonals.",
      option: "template",
    },
    armorStops.meta,
    damageRoll.meta,
  ],
};

export function damageOf(
  { centre, beside }: Frag["card"],
  _declared: unknown,
  { damage }: Frag["options"],
): string {
  return `${centre} ${damage} in its square, ${beside} beside it`;
}

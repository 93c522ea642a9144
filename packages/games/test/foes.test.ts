import { loadRuleset } from "@lobber/ruleset-file";
import { describe, expect, it } from "vitest";
import { GAMES } from "../src/index.js";
import { casesFor } from "./cases.js";

// Foes that resist, evade or lie helpless, with every value worked by hand.

it.each(Object.keys(GAMES))("%s has no likely slip", async (id) => {
  const warnings = [];
  loadRuleset(await GAMES[id].text(), { onWarning: (message) => warnings.push(message) });
  expect(warnings).toEqual([]);
});

describe("dnd5e", async () => {
  const play = await casesFor("dnd5e", it);
  const frag = (name, stats, save, damage, says) =>
    play(
      name,
      {
        figures: { b: { at: [8, 1], hp: 50, ...stats } },
        throw: { at: [6.5, 0.5] },
        dice: [17, save],
        says,
      },
      { b: { damage } },
    );
  const piercing = ["piercing"];
  frag(
    "17, resisted and then doubled, is 16",
    { resistant: piercing, vulnerable: piercing },
    2,
    16,
  );
  frag("Evasion halves a failed save", { evasion: true }, 2, 8);
  frag("resistance halves what a save leaves", { resistant: piercing }, 19, 4);
  frag("Evasion takes nothing on a pass", { evasion: true }, 19, 0);
  frag("another type is not resisted", { resistant: ["fire"], immune: ["acid"] }, 2, 17);
  frag("advantage is typed as the die kept", { saveWith: "advantage" }, 19, 8, ["2d20kh1"]);
  const fire = { throw: { at: "b", grenade: "alchemists-fire" }, wait: 1 };
  play(
    "the immune do not burn",
    { ...fire, figures: { b: { at: [2, 0], immune: ["fire"] } }, dice: [4, 2] },
    { b: { outcome: "unharmed" } },
  );
  play(
    "each round of burning is doubled too",
    { ...fire, figures: { b: { at: [2, 0], hp: 50, vulnerable: ["fire"] } }, dice: [4, 2, 3] },
    { b: { damage: 14 } },
  );
});

describe("pf2e", async () => {
  const play = await casesFor("pf2e", it);
  const troll = { at: [9, 0], ac: 16, hp: 99, weakness: { fire: 5 } };
  const bomb = { thrower: { attack: 7 }, throw: { at: "b", grenade: "alchemists-fire", grade: 2 } };
  play(
    "a weakness adds once, and a resistance comes off splash",
    { ...bomb, figures: { b: troll, c: { at: [10, 0], resistance: { fire: 1 } } }, dice: [12, 9] },
    { b: { damage: 16 }, c: { damage: 1 } },
  );
  play(
    "it adds to persistent damage",
    { ...bomb, figures: { b: troll }, wait: 1, dice: [12, 9, 1] },
    { b: { damage: 23 } },
  );
  play(
    "the immune take nothing",
    { ...bomb, figures: { b: { ...troll, immune: ["fire"] } }, dice: [12, 9] },
    { b: { outcome: "unharmed" } },
  );
  const lightning = { at: "b", grenade: "bottled-lightning" };
  const needs = (name, thrower, target, number) =>
    play(name, {
      thrower: { attack: 7, ...thrower },
      figures: { b: { at: [3, 0], ac: 18, hp: 50, ...target } },
      throw: lightning,
      dice: [15, 1],
      says: [`needs ${number} or more`],
    });
  needs("a prone thrower takes −2", { posture: "prone" }, {}, 13);
  needs("a prone, surprised target is off guard once", {}, { posture: "prone", reacts: false }, 9);
  needs("one that is down loses 4 more", {}, { state: { outcome: "down" } }, 5);
  play(
    "lightning leaves its target off guard for the next throw",
    {
      thrower: { attack: 7 },
      figures: { b: { at: [3, 0], ac: 18, hp: 50 } },
      throw: lightning,
      after: [{ throw: { by: "a", ...lightning } }],
      dice: [11, 1, 9, 1],
    },
    { b: { damage: 4 } },
  );
});

describe("starfinder", async () => {
  const play = await casesFor("starfinder", it);
  const at = (name, stats, order, dice, b) =>
    play(
      name,
      {
        figures: { b: { at: [9, 0], hp: 200, ...stats } },
        throw: { at: [9.5, 0.5], placed: true, ...order },
        dice,
      },
      { b },
    );
  at("Evasion takes nothing on a pass", { evasion: true }, {}, [6, 20], { damage: 0 });
  at("damage reduction comes off after the save", { resistance: { piercing: 2 } }, {}, [6, 20], {
    damage: 1,
  });
  at(
    "what is wholly resisted does not burn",
    { resistance: { fire: 6 } },
    { grenade: "incendiary" },
    [6, 1],
    { outcome: "unharmed" },
  );
  at("the eighth frag is 20d6", {}, { grade: 8 }, [120, 1], { damage: 120 });
});

describe("d20modern", async () => {
  const play = await casesFor("d20modern", it);
  const at = (name, stats, dice, damage) =>
    play(
      name,
      {
        figures: { b: { at: [9, 0], hp: 50, ...stats } },
        throw: { at: [9, 0], placed: true },
        dice,
      },
      { b: { damage } },
    );
  at("Evasion takes nothing on a pass", { evasion: true }, [14, 19], 0);
  at("damage reduction comes before massive damage", { resistance: { slashing: 5 } }, [14, 2], 9);
  at("immunity leaves nothing", { immune: ["slashing"] }, [14, 2], 0);
});

describe("savage", async () => {
  const play = await casesFor("savage", it);
  play("a Wild Card with +3 who rolls 1 and 1 misses", {
    thrower: { wildCard: true },
    figures: {},
    throw: { at: [4, 0], grenade: "smoke" },
    options: { house: { checks: { bonus: "3" } } },
    dice: [1, 1, 12, 2],
    lands: [6, 0],
  });
});

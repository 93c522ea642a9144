import type { Scene, SceneAction, SceneThrow } from "@lobber/core";
import { testCases } from "@lobber/ruleset-kit";
import { describe, it } from "vitest";
import aliens from "../src/index.js";
import { alien, marine, options } from "./scenes.js";

const attack = (at: [number, number], more: SceneThrow = {}): Scene => ({
  figures: [marine("A", [0, 0])],
  throw: { by: "A", at, ...more },
});
const lob: SceneAction = { throw: { by: "A", at: [8, 0] } };
const launch: SceneAction = { throw: { by: "A", at: [8, 0], delivery: "launcher" } };
const game = (actions: SceneAction[], ammo?: number): Scene => ({
  figures: [marine("A", [0, 0], { rules: { aliens: { ammo } } })],
  actions,
});

describe("an attack", () => {
  testCases(
    aliens,
    [
      {
        name: "lands 8 king's moves away, with no roll",
        scene: attack([8, -8]),
        expect: { detonations: [[8, -8]], rolls: [], assumptions: [] },
      },
      {
        name: "is refused at 9 by hand",
        scene: attack([9, 2]),
        expect: { refused: "out-of-range", says: ["9 squares", "reaches 8"] },
      },
      {
        name: "lands on the centre of a square",
        scene: attack([8.4, 0.5]),
        expect: { detonations: [[8, 1]] },
      },
      {
        name: "has no limit from a launcher",
        scene: attack([60, 0], { delivery: "launcher" }),
        expect: { detonations: [[60, 0]] },
      },
      {
        name: "is always launched with a SADAR",
        scene: attack([60, 0], { grenade: "sadar" }),
        expect: { detonations: [[60, 0]], says: ["from a launcher"] },
      },
      {
        name: "needs a line",
        scene: { ...attack([8, 0]), solid: [[4, 0]] },
        expect: { refused: "no-line" },
      },
      {
        name: "is not for an Alien",
        scene: { ...attack([8, 0]), figures: [alien("A", [0, 0])] },
        expect: { refused: "not-allowed" },
      },
      {
        name: "can catch its own thrower",
        scene: attack([4, 0]),
        dice: [5],
        expect: { figures: { A: { outcome: "wounded" } } },
      },
      {
        name: "spends one of four grenades, thrown or launched",
        scene: game([lob, launch, lob, launch, { wait: 1 }, lob]),
        expect: { refused: "no-ammo", says: ["action 6"] },
      },
      {
        name: "can be made again after a reload",
        scene: game([lob, { reload: "A" }, lob], 1),
        expect: {
          detonations: [
            [8, 0],
            [8, 0],
          ],
        },
      },
      {
        name: "is free without trackAmmo",
        scene: { ...game([lob], 0), ...options({ trackAmmo: false }) },
        expect: { detonations: [[8, 0]] },
      },
    ],
    it,
  );
});

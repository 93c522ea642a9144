import { OUTCOMES, resolve } from "@lobber/core";
import { odds } from "@lobber/odds";
import { loadRuleset } from "@lobber/ruleset-file";
import { checkRuleset } from "@lobber/ruleset-kit";
import { describe, expect, it } from "vitest";
import { GAMES } from "../src/index.js";
import { sceneFor } from "./cases.js";

const THOROUGH = process.env.LOBBER_THOROUGH === "1";
const THROWS = THOROUGH ? 1_000 : 100;

/** By default, the grenade of each game that rolls the most. */
const RICHEST = {
  dnd5e: "frag",
  pf2e: "blasting-stone",
  starfinder: "incendiary",
  d20modern: "frag",
  cepheus: "frag",
  cwn: "frag",
  savage: "frag",
};

const sceneOf = (id, grenade) =>
  sceneFor(id, {
    figures: {
      b: { at: [4, 0] },
      c: { at: [5, 1], armor: "light" },
      d: { at: [4, -2], reacts: false },
    },
    throw: { at: "b", grenade },
    scene: { walls: [{ from: [4.5, 0.2], to: [4.5, 3], kind: "low" }] },
  });

describe.each(Object.keys(GAMES))("%s", async (id) => {
  const ruleset = await GAMES[id].load();
  const cards = Object.entries(ruleset.grenades(ruleset.schemas.options.parse({})));
  const grenades = cards.filter(([, card]) => typeof card !== "string").map(([name]) => name);

  it.each(THOROUGH ? grenades : [RICHEST[id]])(
    "has exact odds for %s that real seeded throws bear out",
    async (grenade) => {
      const scene = sceneOf(id, grenade);
      const exact = await odds(scene, ruleset);
      const results = Array.from({ length: THROWS }, (_, seed) =>
        resolve(scene, ruleset, { seed: `${seed}` }),
      );
      for (const [name, { outcome, damage }] of Object.entries(exact.figures)) {
        const ends = results.map(({ figures }) => figures[name]);
        for (const each of OUTCOMES) {
          const [p, seen] = [outcome[each], ends.filter((end) => end.outcome === each).length];
          const error = p === 0 ? 0 : 4 * Math.sqrt(Math.max(0, THROWS * p * (1 - p))) + 1;
          expect(Math.abs(seen - THROWS * p), `${name} ${each}`).toBeLessThanOrEqual(error);
        }
        const variance = Object.entries(damage.p).reduce(
          (sum, [value, p]) => sum + p * (Number(value) - damage.mean) ** 2,
          0,
        );
        const mean = ends.reduce((sum, end) => sum + end.damage, 0) / THROWS;
        expect(Math.abs(mean - damage.mean), `${name}'s damage`).toBeLessThanOrEqual(
          4 * Math.sqrt(variance / THROWS) + 1e-9,
        );
      }
    },
  );

  it("has exact odds for every grenade", async () => {
    for (const grenade of grenades) {
      const { method, neglected = 0 } = await odds(sceneOf(id, grenade), ruleset);
      expect([grenade, method, neglected < 1e-9]).toEqual([grenade, "exact", true]);
    }
  });

  it("is listed as its file has it, credits its source, and carries no file", async () => {
    const { meta } = loadRuleset(await GAMES[id].text());
    expect(meta).toMatchObject({ id, title: GAMES[id].title, summary: GAMES[id].summary });
    expect(meta.source).toContain("Unofficial");
    expect(ruleset.file).toBeUndefined();
  });

  if (THOROUGH || id === "cwn")
    it("conforms", async () => {
      expect(await checkRuleset(ruleset)).toMatchObject({ ok: true });
    });
});

it("gives fifth edition's odds as worked by hand", async () => {
  // DC 15 with +1 is saved 7 times in 20. A flask's 2d6 reaches 11 hit points 3 times in 36.
  const scene = sceneFor("dnd5e", {
    thrower: { dex: 5 },
    figures: { b: { at: [2, 0] } },
    throw: { at: "b", grenade: "acid" },
  });
  const { outcome } = (await odds(scene, await GAMES.dnd5e.load())).figures.b;
  expect(outcome.unharmed).toBeCloseTo(7 / 20, 9);
  expect(outcome.down).toBeCloseTo((13 / 20) * (3 / 36), 9);
});

it("counts a d20 Modern hit as on target, though it lands on a corner", async () => {
  const scene = sceneFor("d20modern", { thrower: { attack: 3 }, throw: { at: [5, 0] } });
  expect((await odds(scene, await GAMES.d20modern.load())).onTarget).toBeCloseTo(10 / 20, 9);
});

it("shows the chance that a Starfinder concussion knocks a figure prone", async () => {
  const order = { at: [4.5, 0.5], placed: true, grenade: "concussion" };
  const scene = sceneFor("starfinder", { figures: { b: { at: [4, 0] } }, throw: order });
  expect((await odds(scene, await GAMES.starfinder.load())).figures.b.prone).toBeCloseTo(7 / 20, 9);
});

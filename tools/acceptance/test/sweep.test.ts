import { LobberError } from "@lobber/core";
import { odds, sweep } from "@lobber/odds";
import fc from "fast-check";
import { expect, it } from "vitest";
import { FIVE, sceneFor } from "./random-scenes.js";

const numRuns = process.env.LOBBER_THOROUGH ? 40 : 2;

const everyOther = (change) => (scene, value) => ({
  ...scene,
  figures: scene.figures.map((figure) =>
    figure.id === scene.throw.by ? figure : { ...figure, ...change(value) },
  ),
});
const option = (id, key, values) => ({
  path: `rules.${id}.${key}`,
  values,
  written: (scene, value) => ({ ...scene, rules: { [id]: { ...scene.rules[id], [key]: value } } }),
});

/** Each path, with the scene that someone would write by hand for one of its values. */
const OPTIONS = {
  gurps: option("gurps", "hitLocations", [true, false]),
  frag: option("frag", "bounces", [1, 3, 4]),
  grit: option("grit", "armorStops", [0, 2]),
  aliens: option("aliens", "secondWound", ["wounded", "nonsense"]),
  unit9: option("unit9", "wallsShield", [true, false]),
};
const SHARED = [
  {
    path: "target.posture",
    values: ["prone", "standing"],
    written: everyOther((posture) => ({ posture })),
  },
  { path: "cell", values: ["1 yd", "9 yd"], written: (scene, cell) => ({ ...scene, cell }) },
  {
    path: "throw.at",
    values: ["f1", [2, 1]],
    written: (scene, at) => ({ ...scene, throw: { ...scene.throw, at } }),
  },
];

async function rowFor(scene, ruleset) {
  try {
    return { odds: await odds(scene, ruleset, { seed: "row" }) };
  } catch (error) {
    if (!(error instanceof LobberError) || error.kind === "fault") throw error;
    return { refused: { code: error.code, message: error.message } };
  }
}

it.each(FIVE)("every row of a sweep under %s is what odds gives alone", async (id, ruleset) => {
  let answered = 0;
  const property = fc.asyncProperty(
    sceneFor(id, 2),
    fc.constantFrom(...SHARED),
    async (scene, shared) => {
      const vary = [shared, OPTIONS[id]];
      fc.pre(!scene.throw.placed && (await rowFor(scene, ruleset)).odds !== undefined);
      const { rows } = await sweep(scene, [ruleset], { vary, seed: "row" });
      expect(rows).toHaveLength(shared.values.length * OPTIONS[id].values.length);
      for (const { values, odds: found, refused } of rows) {
        const written = vary.reduce((last, each, i) => each.written(last, values[i]), scene);
        expect({ odds: found, refused }).toEqual(await rowFor(written, ruleset));
        if (found) answered++;
      }
    },
  );
  await fc.assert(property, { numRuns, seed: 13 });
  expect(answered).toBeGreaterThan(0);
});

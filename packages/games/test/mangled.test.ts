import { resolve } from "@lobber/core";
import { readDocument } from "@lobber/core/files";
import { loadRuleset, RulesetFileError } from "@lobber/ruleset-file";
import fc from "fast-check";
import { expect, it } from "vitest";
import { GAMES } from "../src/index.js";
import { sceneFor } from "./cases.js";

const RUNS = process.env.LOBBER_THOROUGH === "1" ? 150 : 20;
const ODD = [
  null,
  0,
  -1,
  2.5,
  1e9,
  true,
  "",
  "d6",
  "0 m",
  "constructor",
  "distance",
  "margin",
  [],
  {},
  ["half"],
  { if: 1 },
];

/** Every value of a file's rules, with what holds it. */
const placesIn = (holder) =>
  Object.entries(holder).flatMap(([key, value]) => [
    { holder, key, value },
    ...(typeof value === "object" && value !== null ? placesIn(value) : []),
  ]);

it.each(Object.keys(GAMES))(
  "refuses a mangled %s as it loads, or else plays it to the end",
  async (id) => {
    const { rulings: _, ...original } = readDocument(await GAMES[id].text(), id).value;
    const met = { refused: 0, played: 0 };
    const mangle = (where, what, seed) => {
      const file = JSON.parse(JSON.stringify(original));
      const places = placesIn(file);
      const { holder, key } = places[where % places.length];
      const choices = seed % 2 ? ODD : places.map(({ value }) => value);
      holder[key] = structuredClone(choices[what % choices.length]);
      let ruleset;
      try {
        ruleset = loadRuleset(JSON.stringify({ ...file, id }));
      } catch (error) {
        expect(error).toBeInstanceOf(RulesetFileError);
        met.refused++;
        return;
      }
      for (const grenade of Object.keys(file.grenades).filter((name) => file.grenades[name])) {
        const scene = sceneFor(id, {
          figures: { b: { at: [4, 0] } },
          throw: { at: "b", grenade },
          wait: 2,
        });
        try {
          resolve(scene, ruleset, { seed: `${seed}` });
          met.played++;
        } catch (error) {
          // A number that is past one of the engine's limits is an error as it comes up, and never a cap.
          if (!/limit/.test(error.message)) expect(error.kind, error.message).toBe("refusal");
        }
      }
    };
    const any = fc.noBias(fc.nat());
    fc.assert(fc.property(any, any, any, mangle), { seed: 5, numRuns: RUNS, endOnFailure: true });
    expect(Math.min(met.refused, met.played)).toBeGreaterThan(0);
  },
);

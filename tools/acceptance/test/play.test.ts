import { eventsOf, parseScene, play, replay, resolve } from "@lobber/core";
import { checkScene, writeScene } from "@lobber/core/files";
import { EXAMPLES } from "@lobber/examples";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FIVE, fightFor, sceneFor, unlessRefused } from "./random-scenes.js";

const seeds = fc.nat().map(String);

function frozen(value) {
  if (typeof value === "object" && value !== null)
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Reported points are rounded, which can turn a line that grazes a wall's end into one that clips it. */
const isClear = (board, from, [x, y]) =>
  [-1e-6, 1e-6].some((dx) =>
    [-1e-6, 1e-6].some((dy) => board.isClear("grenade", from, [x + dx, y + dy])),
  );

describe.each(FIVE)("%s", (id, ruleset) => {
  const forAll = (scenes, numRuns, check) =>
    fc.assert(
      fc.asyncProperty(scenes, seeds, async (scene, seed) =>
        check(await unlessRefused(() => play(frozen(scene), ruleset, { seed })), scene, seed),
      ),
      { numRuns },
    );

  it("repeats by its seed, and leaves a frozen scene alone", () =>
    forAll(sceneFor(id), 40, ({ result }, scene, seed) => {
      expect(JSON.stringify(resolve(scene, ruleset, { seed }))).toBe(JSON.stringify(result));
    }));

  it("replays a saved result, but not an edited one", () =>
    forAll(fc.oneof(sceneFor(id), fightFor(id)), 40, ({ result }) => {
      const saved = JSON.parse(JSON.stringify(result));
      expect(replay(saved, ruleset)).toEqual({ ...result, confirmed: true });
      saved.figures.f1.damage++;
      expect(() => replay(saved, ruleset)).toThrow("does not replay");
    }));

  it("sends no grenade through a wall, and sets it off where it lands", () =>
    forAll(sceneFor(id), 200, ({ result }, scene) => {
      const { board } = checkScene(scene).layout;
      const flights = result.events.filter(({ type }) => type === "flight").map(({ data }) => data);
      for (const { path } of flights) {
        for (let leg = 1; leg < path.length; leg++)
          expect(isClear(board, path[leg - 1], path[leg])).toBe(true);
      }
      expect(result.detonations.map(({ at }) => at)).toEqual([flights.at(-1).at]);
    }));

  it("ends the same wherever a fight is cut, saved and taken up again", () =>
    forAll(fightFor(id), 25, (whole, { actions, ...scene }, seed) => {
      const dice = whole.result.rolls.map(({ total }) => total);
      for (let cut = 0; cut <= actions.length; cut++) {
        const first = play({ ...scene, actions: actions.slice(0, cut) }, ruleset, {
          seed,
          wait: false,
        });
        const saved = parseScene(writeScene(first.after));
        const rest = play({ ...saved, actions: actions.slice(cut) }, ruleset, {
          dice: dice.slice(first.result.rolls.length),
        });
        expect(checkScene(rest.after).filled).toEqual(checkScene(whole.after).filled);
      }
    }));

  const beyondDoor = (open) => ({
    figures: [{ id: "t", at: [1, 0], reacts: false }],
    walls: [{ from: [0.5, -1], to: [0.5, 1], kind: "door", open }],
    throw: { placed: true, at: [0, 0] },
  });
  it("reaches through an open door, and not a closed one", () => {
    const outcomes = (open) =>
      new Set(
        [..."abcdef"].map((seed) => resolve(beyondDoor(open), ruleset, { seed }).figures.t.outcome),
      );
    expect(outcomes(false)).toEqual(new Set(["unharmed"]));
    expect(outcomes(true)).not.toEqual(new Set(["unharmed"]));
  });

  it("hurts the near side only, when a wall stops the grenade", () => {
    const scene = {
      map: "A....*B",
      walls: [{ from: [5.5, -30], to: [5.5, 30] }],
      throw: { by: "A" },
      figures: [{ id: "A", skill: "untrained" }],
    };
    for (let seed = 0; seed < 60; seed++)
      expect(resolve(scene, ruleset, { seed: `${seed}` }).figures.B.outcome).toBe("unharmed");
  });

  it("puts out a figure whose state, given by hand, calls for it", () => {
    const state = { damage: 20, conditions: ["unconscious", "incapacitated"] };
    const outcomeOf = (given) =>
      resolve({ map: "A", actions: [{ set: { who: "A", state: given } }] }, ruleset).figures.A
        .outcome;
    expect([
      outcomeOf(state),
      outcomeOf({ ...state, outcome: "wounded" }),
      outcomeOf({ damage: 2 }),
    ]).toEqual([id === "frag" ? "dead" : "down", "wounded", "wounded"]);
  });

  it("takes the room example", () =>
    expect(resolve(parseScene(EXAMPLES.room), ruleset, { seed: "1" }).detonations).toHaveLength(1));
});

it.each(Object.entries(EXAMPLES).filter(([name]) => name !== "room"))(
  "the %s example sets off every grenade thrown, and tells of all the damage",
  (_, text) => {
    const scene = parseScene(text, { rulesets: FIVE.map(([, ruleset]) => ruleset) });
    const [, ruleset] = FIVE.find(([id]) => id === scene.ruleset);
    const throws = scene.throw ? 1 : scene.actions.filter((action) => action.throw).length;
    for (let seed = 0; seed < 20; seed++) {
      const result = resolve(scene, ruleset, { seed: `${seed}` });
      const skipped = eventsOf(result, "skipped").filter(({ data }) => data.action === "throw");
      expect(result.detonations).toHaveLength(throws - skipped.length);
      for (const [id, { damage }] of Object.entries(result.figures)) {
        const blows = eventsOf(result, "effect").filter(({ figure }) => figure === id);
        expect(blows.reduce((sum, { data }) => sum + data.damage, 0)).toBe(damage);
      }
    }
  },
);

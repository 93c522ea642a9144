import { advance, type Chance, distance, type Ruleset, refuse, resolve } from "@lobber/core";
import { describe, expect, it } from "vitest";
import { isImplausible } from "../src/conformance/agreement.js";
import { checkRuleset } from "../src/index.js";
import { BROKEN } from "./broken.js";
import { changed, sound, withBlast } from "./sound.js";

async function problemsWith(ruleset: Ruleset): Promise<Record<string, string | undefined>> {
  const { checks } = await checkRuleset(ruleset);
  return Object.fromEntries(checks.filter(({ ok }) => !ok).map(({ id, problem }) => [id, problem]));
}

/** Each whole check takes a second, so the quick run tries only a few faults. */
const isThorough = process.env.LOBBER_THOROUGH === "1";
const tried = isThorough ? BROKEN : BROKEN.filter((_, i) => i % 12 === 1);

describe("a broken ruleset", () => {
  it.each(tried)("%s fails %s", async (_fault, check, says, ruleset) => {
    expect((await problemsWith(ruleset))[check]).toMatch(says);
  });

  it("exists for every check", async () => {
    const { ok, checks } = await checkRuleset(sound);
    expect(ok).toBe(true);
    expect(new Set(BROKEN.map(([, check]) => check))).toEqual(new Set(checks.map(({ id }) => id)));
  });

  it("passes nothing that needs a throw, if it refuses them all", async () => {
    const { ok, checks } = await checkRuleset(changed({ throw: () => refuse("no", "never") }));
    expect(ok).toBe(false);
    expect(checks.filter((check) => check.ok).map(({ id }) => id)).toEqual([
      "shape",
      "names",
      "descriptions",
    ]);
  });

  it("leaves the runner and the globals unharmed", async () => {
    const { random } = Math;
    await checkRuleset(
      withBlast({ affect: ({ state }) => void Object.assign(state, { damage: 9 }) }),
    );
    const scene = { map: "A...*", throw: { by: "A" } };
    expect(resolve(scene, sound, { dice: [6] }).figures.A?.damage).toBe(0);
    expect(Math.random).toBe(random);
  });
});

const add = (sum: number, notation: string, { dice }: Chance): number =>
  sum + dice.roll("Damage", notation);

describe("a right ruleset passes", () => {
  const right: [string, Ruleset][] = [
    [
      "with a lob that overshoots walls",
      changed({
        needsLine: ({ lob }) => !lob,
        deviation({ aim, heading, declared, log }) {
          const at = advance(aim, heading, declared.lob ? 5 : 0);
          log?.via(at);
          return { at };
        },
      }),
    ],
    [
      "with a bounce that touches a wall",
      changed({
        deviation({ aim, board, log }) {
          const far = board.clearFor("grenade", aim, advance(aim, [0, 1], 5));
          if (far < Infinity) log?.via(advance(aim, [0, 1], far));
          return { at: aim };
        },
      }),
    ],
    [
      "with a minimum range",
      changed({
        throw: ({ from, aim }) =>
          distance(from, aim) < 20 ? refuse("too-near", "20 at least") : {},
      }),
    ],
    [
      "with folds, and closures as blocks",
      withBlast({
        affect({ armor }, _exposure, { dice }) {
          const sum = dice.fold(add, 3, 0, "1d4");
          return { damage: dice.block(() => (armor === "none" ? sum : 1), null) };
        },
      }),
    ],
    [
      "with dice that explode",
      withBlast({
        affect(_figure, _exposure, { dice }) {
          let damage = 1;
          while (dice.roll("Again", "1d6", (roll) => roll === 6)) damage++;
          return { damage };
        },
      }),
    ],
    [
      "with a fuse, a throw back, a cloud and walls that break",
      changed({
        throw: (context) => ({ ...sound.throw(context), fuse: context.returned?.left ?? 2 }),
        tick: ({ by, from, dice }) =>
          by?.id === "thrower" && dice.roll("Grab", "1d6", (roll) => roll > 4)
            ? { throwBack: { by: "target", aim: from } }
            : undefined,
        blast: {
          ...sound.blast,
          linger: ({ dice }) => ({ label: "gas", radius: 1, rounds: dice.roll("Lasts", "1d2") }),
          breach: {
            expose: ({ nearest }, { at }) => (distance(at, nearest) < 2 ? true : undefined),
            affect: (_wall, _exposure, { dice }) => ({ broken: dice.roll("Wall", "1d2") === 2 }),
          },
        },
      }),
    ],
    ["that is frozen", Object.freeze({ ...sound, blast: Object.freeze({ ...sound.blast }) })],
  ];
  it.each(isThorough ? right : right.slice(0, 1))("%s", async (_name, ruleset) => {
    expect(await problemsWith(ruleset)).toEqual({});
  });
});

it("says that agreement was not tested where odds are never exact", async () => {
  const { ok, checks } = await checkRuleset(
    withBlast({
      affect: (_f, _e, { dice }) => ({ damage: dice.roll("Damage", "20d1000kh1") }),
      expose: ({ id }) => id === "target" || undefined,
    }),
  );
  expect([ok, checks.find(({ id }) => id === "odds")]).toMatchObject([
    true,
    { tested: false, note: expect.stringContaining("too large to be exact") },
  ]);
});

it("calls a sample implausible less than once in 10¹⁰, by the binomial law", () => {
  const samples = 2000;
  for (const p of [1e-9, 1e-4, 0.01, 0.3, 0.5, 0.999]) {
    let [alarms, logChance] = [0, samples * Math.log1p(-p)];
    for (let k = 0; k <= samples; k++) {
      if (isImplausible(p, k / samples, samples)) alarms += Math.exp(logChance);
      logChance += Math.log(((samples - k) / (k + 1)) * (p / (1 - p)));
    }
    expect(alarms).toBeLessThan(1e-10);
  }
  expect(isImplausible(0.5, 0.59, samples)).toBe(true);
  expect(isImplausible(0, 1 / samples, samples)).toBe(true);
});

it("reports progress, and can be cancelled", async () => {
  const done: number[] = [];
  await checkRuleset(sound, { onProgress: (progress) => done.push(progress.done) });
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect([done[0], done.at(-1)]).toEqual([0, 1]);

  const control = new AbortController();
  const onProgress = (): void => control.abort(new Error("enough"));
  await expect(checkRuleset(sound, { signal: control.signal, onProgress })).rejects.toThrow(
    "enough",
  );
});

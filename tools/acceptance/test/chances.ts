import { playGame, prepare } from "@lobber/core/runner";
import { expect } from "vitest";

/** Every probability that odds give, by a name of its own. */
export function chancesOf({ detonations, figures, teams }, place = (at) => at) {
  const chances = new Map();
  const add = (name, p) => chances.set(name, (chances.get(name) ?? 0) + p);
  for (const { at, p } of detonations)
    add(`at ${place(at).map((part) => Math.round(part * 1e4) + 0)}`, p);
  for (const [id, { outcome, damage, conditions }] of Object.entries(figures)) {
    for (const [name, p] of Object.entries({ ...outcome, ...damage.p, ...conditions }))
      add(`${id} ${name}`, p);
  }
  for (const [team, { out }] of Object.entries(teams))
    for (const [count, p] of out.entries()) add(`${team} loses ${count}`, p);
  return chances;
}

export function expectAlike(actual, expected, allowance = () => 1e-9) {
  for (const name of new Set([...actual.keys(), ...expected.keys()])) {
    const p = expected.get(name) ?? 0;
    expect(Math.abs((actual.get(name) ?? 0) - p), name).toBeLessThanOrEqual(allowance(p));
  }
}

/** Adds what happened in one result to the chances of the same names. */
export function count(chances, { detonations, figures }, weight) {
  const lost = {};
  for (const { team, outcome } of Object.values(figures))
    lost[team] = (lost[team] ?? 0) + Number(outcome === "down" || outcome === "dead");
  const names = [
    ...detonations.map(({ at }) => `at ${at.map((part) => Math.round(part * 1e4) + 0)}`),
    ...Object.entries(figures).flatMap(([id, { outcome, damage, conditions }]) =>
      [outcome, damage, ...conditions].map((name) => `${id} ${name}`),
    ),
    ...Object.entries(lost).map(([team, number]) => `${team} loses ${number}`),
  ];
  for (const name of names) chances.set(name, (chances.get(name) ?? 0) + weight);
}

const THROWS = process.env.LOBBER_THOROUGH ? 3000 : 1500;
export const noiseIn = (trials) => (p) =>
  4.5 * Math.sqrt(Math.abs(p * (1 - p)) / trials) + 4 / trials;

/** Holds exact odds to real throws: seeded, explained, and with no code of the odds in them. */
export function expectRealThrows(exact, scene, ruleset) {
  const game = prepare(scene, ruleset);
  const chances = new Map();
  for (let seed = 0; seed < THROWS; seed++)
    count(chances, playGame(game, { seed: `${seed}` }).result, 1 / THROWS);
  expectAlike(chances, chancesOf(exact), noiseIn(THROWS));
}

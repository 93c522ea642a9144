import { isOut, RollNeeded, resolve } from "@lobber/core";

/** Plays the scene with every list of coins, merging nothing. */
export function playedEveryWay(scene, ruleset, dice = [], chances = {}) {
  try {
    const { detonations, figures, state } = resolve(scene, ruleset, { dice });
    const names = [
      ...detonations.map(({ at }) => `at ${at}`),
      ...Object.entries(figures).flatMap(([id, { outcome, damage, conditions, posture }]) =>
        [outcome, damage, ...conditions, ...(posture === "prone" ? ["prone"] : [])].map(
          (name) => `${id} ${name}`,
        ),
      ),
      `red loses ${[figures.X, figures.Y].filter(({ outcome }) => isOut(outcome)).length}`,
      ...state.walls.filter(({ broken }) => broken).map(({ id }) => `${id} breaks`),
    ];
    for (const name of names) chances[name] = (chances[name] ?? 0) + 0.5 ** dice.length;
  } catch (error) {
    if (!(error instanceof RollNeeded)) throw error;
    for (const face of [1, 2]) playedEveryWay(scene, ruleset, [...dice, face], chances);
  }
  return chances;
}

export function chancesOf({ detonations, figures, teams, walls }) {
  const entries = [
    ...detonations.map(({ at, p }) => [`at ${at}`, p]),
    ...Object.entries(figures).flatMap(([id, { outcome, damage, conditions, prone }]) =>
      Object.entries({ ...outcome, ...damage.p, ...conditions, prone }).map(([name, p]) => [
        `${id} ${name}`,
        p,
      ]),
    ),
    ...teams.red.out.map((p, count) => [`red loses ${count}`, p]),
    ...walls.map(({ id, broken }) => [`${id} breaks`, broken]),
  ];
  return Object.fromEntries(entries.filter(([, p]) => p > 0));
}

import { LobberError, type Ruleset, type Scene, samePoint } from "@lobber/core";
import { type CheckedScene, checkScene, throwsOf, withLetters } from "@lobber/core/files";
import { own, withValue } from "@lobber/core/json";
import { bind, prepare } from "@lobber/core/runner";
import { aimOf, FRIENDLY_WEIGHT } from "../aim.js";
import type { Job } from "../job.js";
import { friendlyRisk, oddsOf } from "../odds.js";
import { tidied } from "../report.js";
import { sample } from "../sample.js";
import type { Odds } from "../types.js";
import { enemiesOf, firstThrow } from "./cast.js";
import { grenadeThrown, hitPointsFaced } from "./stakes.js";
import type { ComparisonEntry, StatRange } from "./types.js";

/** Enough to count a throw's rolls to within a few in a hundred. */
const ROLL_TRIALS = 150;

export type ThisThrow = Omit<
  ComparisonEntry,
  "label" | "ruleset" | "scale" | "accuracy" | "blast" | "assumptions"
>;

/** The scene's own throw under one ruleset: what is thrown at whom, and its odds or its refusal. */
export async function thisThrow(
  given: CheckedScene,
  ruleset: Ruleset,
  bestAim: boolean,
  job: Job,
): Promise<ThisThrow> {
  let stakes: ThisThrow = {};
  try {
    const game = bind(given, ruleset);
    stakes = { ...grenadeThrown(game), ...hitPointsFaced(game) };
    return { ...stakes, ...(await (bestAim ? atBestSpot : outcomeOf)(given, ruleset, job)) };
  } catch (error) {
    if (!(error instanceof LobberError)) throw error;
    if (!isRefusal(error) && error.code !== "other-ruleset") throw error;
    return { ...stakes, refused: { code: error.code, message: error.message } };
  }
}

async function atBestSpot(given: CheckedScene, ruleset: Ruleset, job: Job): Promise<ThisThrow> {
  const { best, gains } = await job.pace.within(() =>
    aimOf(bind(given, ruleset), job, FRIENDLY_WEIGHT),
  );
  const aimed = { at: best.at, ...(best.hex && { hex: best.hex }), gains };
  const path = [...(throwsOf(given.scene)[0]?.path ?? []), "at"];
  const throwAt = (at: unknown): Promise<ThisThrow> => {
    const scene = withValue(given.scene, path, at);
    return outcomeOf(checkScene(scene, { rulesets: [ruleset] }), ruleset, job);
  };
  const target = given.layout.figures.find(({ at }) => samePoint(at, best.at));
  const thrown = await throwAt(best.at).catch((error) => {
    // Some throws must name the figure that stands there.
    if (target && isRefusal(error)) return throwAt(target.id);
    throw error;
  });
  return { ...aimed, ...thrown };
}

const isRefusal = (error: unknown): boolean =>
  error instanceof LobberError && error.kind === "refusal";

async function outcomeOf(checked: CheckedScene, ruleset: Ruleset, job: Job): Promise<ThisThrow> {
  const game = bind(checked, ruleset);
  const odds = await oddsOf(game, job, job.trials);
  // A fixed seed keeps an exact comparison the same from run to run.
  const { rolls } = await sample(game, ROLL_TRIALS, "rolls", job.pace);
  const enemies = enemiesOf(checked).map(({ id }) => id);
  const restsOn = enemies.length > 0 ? await rangesOf(checked.scene, ruleset, enemies, job) : [];
  return {
    odds,
    enemies: { standing: enemies.length, putOut: putOut(odds, enemies) },
    ...(restsOn.length > 0 && { restsOn }),
    friendlyRisk: friendlyRisk(game, odds, firstThrow(checked).thrower?.team),
    rolls: Math.round(rolls * 10) / 10,
  };
}

function putOut({ figures }: Odds, ids: readonly string[]): number {
  return tidied(ids.reduce((sum, id) => sum + (own(figures, id)?.out ?? 0), 0));
}

/** Tries the same throw with every enemy given each value of each decisive stat, and its hit points. */
async function rangesOf(
  written: Scene,
  ruleset: Ruleset,
  enemies: readonly string[],
  job: Job,
): Promise<StatRange[]> {
  const { id, decisive = [], hitPoints } = ruleset.meta;
  const tried = [
    ...decisive.filter(({ stat }) => stat !== hitPoints?.stat),
    ...(hitPoints
      ? [
          {
            stat: hitPoints.stat,
            label: hitPoints.label,
            values: [hitPoints.guard, hitPoints.veteran],
          },
        ]
      : []),
  ];
  const scene = withLetters(written);
  const paths = [
    ...(scene.figures ?? []).map((figure, i) => ({ figure, path: ["figures", i] })),
    ...(scene.actions ?? []).map(({ add }, i) => ({ figure: add, path: ["actions", i, "add"] })),
  ].flatMap(({ figure, path }) => (figure && enemies.includes(figure.id) ? [path] : []));

  const ranges: StatRange[] = [];
  for (const { values, ...named } of tried) {
    const found: StatRange["values"][number][] = [];
    for (const value of values) {
      const changed = paths.reduce(
        (last, path) => withValue(last, [...path, "rules", id, named.stat], value),
        scene,
      );
      try {
        const odds = await oddsOf(prepare(changed, ruleset), job, job.trials);
        found.push({ value, putOut: putOut(odds, enemies) });
      } catch (error) {
        // A value may not go with a figure's other stats, which is an error that has a path.
        if (!isRefusal(error) && !(error instanceof LobberError && error.path)) throw error;
      }
    }
    if (found.length > 0) ranges.push({ ...named, values: found });
  }
  return ranges;
}

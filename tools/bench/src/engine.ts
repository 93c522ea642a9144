import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { checkTwins } from "./file-jobs.js";
import { JOBS, yardstickError } from "./jobs.js";
import type { Row } from "./row.js";

type Job = keyof typeof JOBS;

interface Measurement {
  readonly ms: number;
  readonly megabytes: number;
}

const REPEATS = 3;
const MILLION = 1_000_000;
const SAMPLED_TRIALS = 100_000;
/** Runs differ by up to a third on a busy machine, so only more than this is a slowdown. */
const NOISE = 1.5;

/** The child's side: runs one job, and prints what it took. */
export async function runJob(job: string, size: number): Promise<void> {
  const began = performance.now();
  await JOBS[job as Job](size);
  const measurement: Measurement = {
    ms: performance.now() - began,
    megabytes: process.resourceUsage().maxRSS / 1024,
  };
  console.log(JSON.stringify(measurement));
}

/** The median time and the largest memory of each job. Rounds are interleaved, so that load falls on all alike. */
function measure<Name extends string>(
  jobs: Record<Name, [Job, number]>,
  flags: readonly string[] = [],
): Record<Name, Measurement> {
  const entries = Object.entries<[Job, number]>(jobs);
  const once = ([job, size]: [Job, number]): Measurement =>
    JSON.parse(
      execFileSync(
        process.execPath,
        [...flags, fileURLToPath(import.meta.url), "--job", job, `${size}`],
        {
          encoding: "utf8",
        },
      ),
    );
  const rounds = Array.from({ length: REPEATS }, () => entries.map(([, job]) => once(job)));
  const summaries = entries.map(([name], i) => {
    const runs = rounds.map((round) => round[i] as Measurement).sort((a, b) => a.ms - b.ms);
    return [
      name,
      {
        ms: runs[REPEATS >> 1]?.ms,
        megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)),
      },
    ];
  });
  return Object.fromEntries(summaries);
}

export async function benchEngine(): Promise<Row[]> {
  const error = await yardstickError(2 * MILLION);
  await checkTwins();
  const all = measure({
    yardstick: ["yardstick", 5 * MILLION],
    sample: ["sample", SAMPLED_TRIALS],
    exact: ["exact", 0],
    sweep: ["sweep", 50],
    aim: ["aim", 0],
    aimShared: ["aimShared", 0],
    aimBreach: ["aimBreach", 0],
    aimLarge: ["aimLarge", 0],
    longWait: ["longWait", 0],
    aimHall: ["aimHall", 0],
    phosphorus: ["phosphorus", 0],
    aimPhosphorus: ["aimPhosphorus", 0],
    manyOptions: ["manyOptions", 0],
    smoke: ["smoke", 0],
    compareAll: ["compareAll", 0],
    fileExact: ["fileExact", 12],
    codeExact: ["codeExact", 12],
    fileSample: ["fileSample", SAMPLED_TRIALS],
    codeSample: ["codeSample", SAMPLED_TRIALS],
    base: ["figures", 12],
    figures: ["figures", 120],
    walls: ["walls", 800],
    fewTerraces: ["ground", 20],
    manyTerraces: ["ground", 200],
    shortFight: ["actions", 100],
    longFight: ["actions", 1000],
  });
  // V8 grows its young generation for some seconds whatever is kept. At full size from the start, only a leak shows.
  const memory = measure({ few: ["sample", 30_000], many: ["sample", 300_000] }, [
    "--min-semi-space-size=16",
  ]);
  const { yardstick, ...engine } = all;
  const perMillion = yardstick.ms / 5;
  const rate = (trials: number, { ms }: Measurement): number => (1000 * trials) / ms;
  const [yardstickRate, engineRate] = [
    rate(5 * MILLION, yardstick),
    rate(SAMPLED_TRIALS, all.sample),
  ];
  const perSecond = (value: number): string =>
    `${Number(value.toPrecision(3)).toLocaleString("en")} a second`;
  const ms = (value: number): string => `${Math.round(value).toLocaleString("en")} ms`;
  /** `recorded` is what it took, in millions of yardstick trials, when docs/performance.md was written. */
  const sooner = (work: string, job: Measurement, millions: number, recorded = millions): Row => ({
    work,
    measured: `${(job.ms / perMillion).toFixed(2)} million (${ms(job.ms)})`,
    target: `${millions} million`,
    met: job.ms < millions * perMillion,
    isSlowdown: job.ms > NOISE * Math.max(millions, recorded) * perMillion,
  });
  const scaling = (work: string, small: Measurement, large: Measurement, most = 12): Row => ({
    work,
    measured: `${(large.ms / small.ms).toFixed(1)}× (${ms(small.ms)}, ${ms(large.ms)})`,
    target: `at most ${most}×`,
    met: large.ms <= most * small.ms,
    isSlowdown: large.ms > NOISE * most * small.ms,
  });
  const peak = Math.max(...Object.values(engine).map(({ megabytes }) => megabytes));
  return [
    {
      work: "yardstick",
      measured: `${perSecond(yardstickRate)}; ${error.toFixed(1)} standard errors from exact`,
      target: "the same odds (under 4)",
      met: error < 4,
    },
    {
      work: "sampling, against the yardstick",
      measured: `${(engineRate / yardstickRate).toFixed(3)} (${perSecond(engineRate)})`,
      target: "at least 0.05",
      met: engineRate >= 0.05 * yardstickRate,
      isSlowdown: NOISE * engineRate < 0.02 * yardstickRate,
    },
    sooner("exact odds, cold", all.exact, 0.25, 0.55),
    sooner("aim: 40 × 30, 80 walls, 12 figures", all.aim, 2, 3.7),
    sooner("the same, with one shared blast roll", all.aimShared, 3, 3.7),
    sooner("aim: a shared roll, and a door that may break", all.aimBreach, 3, 3.9),
    sooner("aim: Starfinder, at a figure of 15 × 15 squares", all.aimLarge, 3, 3.4),
    sooner("odds of a fire that burns through a wait of 60 rounds", all.longWait, 3),
    sooner("aim: Frag in an empty hall of 100 × 100", all.aimHall, 3),
    sooner("exact odds of a card that explodes and lingers", all.phosphorus, 3),
    sooner("aim with that card", all.aimPhosphorus, 3, 3.4),
    sooner("exact odds with many options at once", all.manyOptions, 3),
    sooner("odds of `hot-potato` with smoke", all.smoke, 3, 5.9),
    sooner("`compare room --all`, exact for all twelve", all.compareAll, 3),
    scaling("exact odds for `aim`, TypeScript to a ruleset file", all.codeExact, all.fileExact, 3),
    scaling("sampled odds, TypeScript to a ruleset file", all.codeSample, all.fileSample, 3),
    scaling("exact odds, one range to a sweep of 50", all.exact, all.sweep, 10),
    scaling("exact odds, 12 to 120 figures", all.base, all.figures),
    scaling("exact odds, 80 to 800 walls", all.base, all.walls),
    scaling("exact odds, 20 to 200 rectangles of ground", all.fewTerraces, all.manyTerraces, 10),
    scaling("a sequence, 100 to 1,000 actions", all.shortFight, all.longFight),
    {
      work: "peak memory of any of these",
      measured: `${Math.round(peak)} MB`,
      target: "under 300 MB",
      met: peak < 300,
    },
    {
      work: "memory, 30,000 to 300,000 trials",
      measured: `${Math.round(memory.few.megabytes)} MB, ${Math.round(memory.many.megabytes)} MB`,
      target: "flat (within 10%)",
      met: memory.many.megabytes <= 1.1 * memory.few.megabytes,
    },
  ];
}

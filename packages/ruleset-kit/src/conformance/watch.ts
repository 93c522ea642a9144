import type { Chance, Effect, Ruleset, RulesetTypes, Thrown } from "@lobber/core";
import { STAGE_PATHS, STAGES, type StagePath } from "@lobber/core/plugins";
import type { Findings } from "./findings.js";
import { copyOf, isContext, watchInputs } from "./inputs.js";
import { notJson, snapshot } from "./json.js";
import type { Call } from "./reruns.js";
import { type BlockMemory, WatchedDice } from "./watched-dice.js";

type Stage = (...args: unknown[]) => unknown;

/** What a message calls a stage: `affect`, `aftermath.affect`. */
const nameOf = (path: StagePath): string => path.replace(/^blast\./, "");

const MAY_ROLL = STAGE_PATHS.filter((path) => STAGES[path].rolls).map(nameOf);

/** A cloud that stays for hundreds of rounds shows nothing new after the first few. */
const MOST_WATCHED = 150;

/** Stands between the runner and a ruleset, and records each call of each stage. */
export class Watch {
  /** Plays as the original does. */
  readonly ruleset: Ruleset;
  /** How many calls there have been, watched or not. */
  count = 0;
  private readonly calls: Call[] = [];
  private readonly blocks: BlockMemory = new WeakMap();

  constructor(
    private readonly original: Ruleset,
    private readonly findings: Findings,
  ) {
    this.ruleset = this.watched(original, "");
  }

  takeCalls(): Call[] {
    return this.calls.splice(0);
  }

  /** A stand-in for the ruleset, or for the part of it at `prefix`, whose stages report here. */
  private watched<O extends object>(owner: O, prefix: string): O {
    const paths = STAGE_PATHS.filter((path) => path.startsWith(prefix));
    const parts = paths.flatMap((path) => {
      const [key = "", inner] = path.slice(prefix.length).split(".");
      const part = (owner as Record<string, unknown>)[key];
      if (!part) return [];
      if (inner !== undefined) return [[key, this.watched(part, `${prefix}${key}.`)]];
      const code = (part as Stage).bind(owner);
      return [[key, (...args: unknown[]) => this.call(nameOf(path), code, args)]];
    });
    return Object.create(owner, Object.getOwnPropertyDescriptors(Object.fromEntries(parts)));
  }

  private call(stage: string, code: Stage, args: unknown[]): unknown {
    this.count++;
    if (this.calls.length >= MOST_WATCHED && !this.findings.has("inputs")) return code(...args);
    const { findings, blocks } = this;
    const inputsWith = (chance: Chance | undefined): unknown[] =>
      copyOf(args).map((arg) => (isContext(arg) ? Object.assign(arg, chance) : arg));
    const context = args.find(isContext);
    const recording = { stage, findings, blocks, rolls: [], assumed: new Set<string>() };
    const dice = context && new WatchedDice(context, recording);
    const inputs = inputsWith(dice?.chance);
    const changedInput = watchInputs(inputs);

    const result = noticingChance(
      () => code(...inputs),
      (source) => findings.add("repeatable", `${stage} calls ${source}. Use its dice for chance`),
    );

    dice?.finish();
    const changed = changedInput();
    if (changed) findings.add("inputs", `${stage} changed its ${changed}. Return a new value`);
    this.inspect(stage, result, recording.rolls.length);
    this.calls.push({
      ...recording,
      where: findings.where,
      run: (chance) => code(...inputsWith(chance)),
      answers: dice?.answers ?? [],
      result: snapshot(result),
    });
    return result;
  }

  /** What the runner itself lets pass. */
  private inspect(stage: string, result: unknown, rolls: number): void {
    const { findings, original } = this;
    const loss = result instanceof Promise ? undefined : notJson(result);
    if (loss) findings.add("json", `${stage} returned ${loss}, which JSON cannot carry`);
    if (rolls > 0 && !MAY_ROLL.includes(stage))
      findings.add("dice", `${stage} rolls dice. Only these may: ${MAY_ROLL.join(", ")}`);
    const effect =
      stage === "throw" ? (result as Thrown<RulesetTypes> | undefined)?.effect : result;
    const { conditions } = (/^throw$|^upkeep$|affect$/.test(stage) ? (effect ?? {}) : {}) as Effect;
    const given = Array.isArray(conditions) ? conditions.map((condition) => condition?.name) : [];
    for (const name of given) {
      if (typeof name === "string" && !original.conditions?.includes(name))
        findings.add("stages", `${stage} gave "${name}", which is not among its conditions`);
    }
  }
}

/** Catches even a use of chance or the clock that seldom changes the result. */
function noticingChance<V>(code: () => V, notice: (source: string) => void): V {
  const [{ random }, { now }] = [Math, Date];
  Math.random = () => {
    notice("Math.random");
    return 0.5;
  };
  Date.now = () => {
    notice("Date.now");
    return now();
  };
  try {
    return code();
  } finally {
    [Math.random, Date.now] = [random, now];
  }
}

import type { Chance, Effect, Ruleset } from "@lobber/core";
import type { Findings } from "./findings.js";
import { copyOf, isContext, watchInputs } from "./inputs.js";
import { notJson, snapshot } from "./json.js";
import type { Call } from "./reruns.js";
import { type BlockMemory, WatchedDice } from "./watched-dice.js";

type Stage = (...args: unknown[]) => unknown;

const RULESET_STAGES = [
  "grenades",
  "snap",
  "scale",
  "judge",
  "needsLine",
  "throw",
  "deviation",
  "react",
];
const BLAST_STAGES = ["intercept", "reach", "expose", "affect", "move", "linger"];
const MAY_ROLL = ["throw", "deviation", "react", "intercept", "affect", "aftermath.affect"];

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
    const { blast } = original;
    const aftermath =
      blast.aftermath && this.watched(blast.aftermath, ["links", "affect"], {}, "aftermath.");
    this.ruleset = this.watched(original, RULESET_STAGES, {
      blast: this.watched(blast, BLAST_STAGES, { aftermath }),
    });
  }

  takeCalls(): Call[] {
    return this.calls.splice(0);
  }

  private watched<O extends object>(owner: O, keys: string[], parts: object, prefix = ""): O {
    const stages = keys.flatMap((key) => {
      const code = (owner as Record<string, Stage | undefined>)[key]?.bind(owner);
      return code ? [[key, (...args: unknown[]) => this.call(prefix + key, code, args)]] : [];
    });
    const replaced = { ...Object.fromEntries(stages), ...parts };
    return Object.create(owner, Object.getOwnPropertyDescriptors(replaced));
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
    const given = stage.endsWith("affect") ? (result as Effect | undefined)?.conditions : undefined;
    for (const { name } of Array.isArray(given) ? given : []) {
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

import { LobberError, type Ruleset, type Scene } from "@lobber/core";
import { isPending, prepare } from "@lobber/core/runner";
import { type AimOptions, aim, compare, OddsCache, odds, sweep } from "@lobber/odds";
import { cardOf } from "@lobber/quick";
import { causeOf } from "../problem.js";
import { BUILT_IN } from "../rulesets/built-in.js";
import { fetchGames, rulesetNamed } from "../rulesets/load.js";
import { loadPlugin } from "../rulesets/plugins.js";
import type { Question, Reply, RulesetFiles, ToWorker } from "./messages.js";

/** Enough for ±8%, in a hundredth of a second or two. */
const ROUGH_TRIALS = 150;

const cache = new OddsCache();
const running = new Map<number, AbortController>();
let plugins: Promise<Ruleset[]>;

export function hear(data: ToWorker): void {
  if ("plugins" in data) plugins = Promise.all(data.plugins.map(loadPlugin));
  else if ("cancel" in data) running.get(data.cancel)?.abort();
  else void respond(data.id, data.question, data.files);
}

async function respond(id: number, question: Question, files: RulesetFiles): Promise<void> {
  const reply = (message: Reply): void => postMessage({ id, ...message });
  const controller = new AbortController();
  const { signal } = controller;
  running.set(id, controller);
  try {
    // A cancellation may be next in the queue.
    await new Promise((resume) => setTimeout(resume));
    // With one seed, sampled odds do not flicker as the aim comes back to a spot.
    const options: AimOptions = {
      signal,
      cache,
      seed: "table",
      onProgress: ({ done }) => reply({ done }),
      onBest: (soFar) => reply({ soFar }),
    };
    const rulesets = await rulesetsIn(question, files);
    if (
      question.kind === "odds" &&
      isSequence(question.scene, rulesetNamed(rulesets, question.ruleset))
    )
      reply({
        rough: await answer(question, rulesets, {
          ...options,
          trials: ROUGH_TRIALS,
          onProgress: undefined,
        }),
      });
    reply({ value: await answer(question, rulesets, options) });
  } catch (error) {
    const { kind, note } = error instanceof LobberError ? error : {};
    if (!signal.aborted) reply({ problem: causeOf(error), isRefusal: kind === "refusal", note });
  } finally {
    running.delete(id);
  }
}

/** The table's own files come first, since they take the place of any others with their ids. */
async function rulesetsIn(question: Question, files: RulesetFiles): Promise<Ruleset[]> {
  const ids = ("ruleset" in question ? [question] : question.contenders).map((one) => one.ruleset);
  const written = Object.entries(files)
    .filter(([id]) => ids.includes(id))
    .map(async ([, text]) => (await import("../rulesets/compile.js")).compile(text));
  const loaded = [...(await Promise.all(written)), ...BUILT_IN, ...(await plugins)];
  return [...loaded, ...(await fetchGames(ids, loaded))];
}

/** A sequence may have to be sampled, which takes about a second in full. */
function isSequence(scene: Scene, ruleset: Ruleset): boolean {
  if (scene.actions === undefined && scene.state === undefined) return false;
  const { actions, world } = prepare(scene, ruleset);
  return actions.length > 1 || isPending(world);
}

function answer(question: Question, rulesets: Ruleset[], options: AimOptions): Promise<unknown> {
  options.signal?.throwIfAborted();
  if ("ruleset" in question) {
    const { kind, scene } = question;
    const ruleset = rulesetNamed(rulesets, question.ruleset);
    if (kind === "card") return cardOf(scene, ruleset, options.signal);
    return (kind === "odds" ? odds : aim)(scene, ruleset, options);
  }
  const variants = question.contenders.map((one) => ({
    ...one,
    ruleset: rulesetNamed(rulesets, one.ruleset),
  }));
  return question.kind === "sweep"
    ? sweep(question.scene, variants, { ...options, vary: question.vary })
    : compare(question.scene, variants, { ...options, bestAim: question.bestAim });
}

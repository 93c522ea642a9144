import {
  type DiceEntry,
  type LogEvent,
  RollNeeded,
  type RollRequest,
  type SceneAction,
} from "@lobber/core";
import { freshSeed } from "@lobber/core/internal";
import { batch, effect, signal } from "@preact/signals";
import { afterStep, type Step } from "../game/table.js";
import { reveal } from "../map/camera.js";
import { attempt, showing } from "./screen.js";
import { commit, ground, result, ruleset, scene, table } from "./store.js";

export const usesRealDice = signal(false);
export const goesRoundByRound = signal(false);
/** For the next step only. If it is empty, a fresh one is drawn. */
export const nextSeed = signal("");

/** A step that waits for the total of a real roll. */
export interface Asking {
  readonly step: Step;
  readonly request: RollRequest;
  readonly events: readonly LogEvent[];
  /** Why the last answer was not taken. */
  readonly problem?: string;
}

export const asking = signal<Asking | undefined>(undefined);
/** Whether the grenade is still in the air, on the screen. */
export const isFlying = signal(false);

effect(() => {
  if (!table.value) return;
  asking.value = undefined;
  isFlying.value = false;
});

export function throwGrenade(): void {
  begin(scene.value, !goesRoundByRound.value);
}

export function act(action: SceneAction): void {
  begin({ ...ground.value, actions: [action] }, false);
}

/** Lets rounds pass until no grenade is live and no cloud remains. */
export function playOut(): void {
  begin({ ...ground.value, actions: [] }, true);
}

function begin(scene: Step["scene"], wait: boolean): void {
  const seed = nextSeed.value.trim() || freshSeed();
  run({ scene, seed, wait, dice: usesRealDice.value ? [] : undefined });
}

export function answer({ step }: Asking, entry: DiceEntry): void {
  run({ ...step, dice: [...(step.dice ?? []), entry] });
}

export function takeBack({ step }: Asking): void {
  run({ ...step, dice: step.dice?.slice(0, -1) });
}

function run(step: Step): void {
  attempt(() => {
    try {
      const next = afterStep(table.value, step, ruleset.value);
      commit(next);
      nextSeed.value = "";
      showResult();
    } catch (error) {
      if (!(error instanceof RollNeeded)) throw error;
      const { request, events, code } = error;
      if (code === "missing-roll") asking.value = { step, request, events };
      else if (asking.value) {
        const problem = `${request.dice} cannot come to ${step.dice?.at(-1)}.`;
        asking.value = { ...asking.value, problem };
      }
    }
  });
}

export function showResult(): void {
  const { events = [], detonations = [] } = result.value ?? {};
  const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  batch(() => {
    showing.value = "result";
    isFlying.value = !prefersStill && events.some(({ type }) => type === "flight");
    reveal(detonations.map(({ at }) => at));
  });
}

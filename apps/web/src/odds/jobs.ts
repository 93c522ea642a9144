import type { Note } from "@lobber/core/files";
import type { Spot } from "@lobber/odds";
import { computed, effect, type Signal, signal } from "@preact/signals";
import { asSentence } from "../problem.js";
import { draftOrder, hindrance, isSequence, order } from "../state/aiming.js";
import { table } from "../state/document.js";
import { isPending } from "../state/playing.js";
import { moment, showsHeat, view } from "../state/screen.js";
import { lastPlayed } from "../state/shown.js";
import { steady } from "../state/steady.js";
import { ground, ruleset, scene } from "../state/store.js";
import { ask } from "./client.js";
import type { Answers, Question } from "./messages.js";

export interface Job<V> {
  /** While the next is worked out, the last one stays, so that nothing flickers. */
  readonly value?: V | undefined;
  /** The value answers the present question, and a closer one is on its way. */
  readonly isRough?: boolean;
  readonly soFar?: Spot;
  readonly problem?: string;
  readonly isRefusal?: boolean;
  /** The problem in its parts, with any remedy. */
  readonly note?: Note | undefined;
  /** From 0 to 1, while it is being worked out. */
  readonly done?: number;
}

export const oddsJob = signal<Job<Answers["odds"]>>({});
export const aimJob = signal<Job<Answers["aim"]>>({});

const isThrowing = computed(() => view.value === "throw" && !table.value.asked);

/** Until another throw is aimed, the odds that matter are those of what is already live. */
export const weighsOnlyLive = computed(() => {
  const since = table.value.steps.slice(lastPlayed.value);
  const isAimed = since.some((step) => step.type === "edit" && step.edit.type === "aim");
  const isSpent = lastPlayed.value > 0 && !isAimed && !isSequence.value;
  return isPending.value && (isSpent || !order.value);
});

export const whyNoThrow = computed(() => {
  const { problem, isRefusal } = oddsJob.value;
  return hindrance.value ?? (isRefusal && problem ? asSentence(problem) : undefined);
});

const unaimed = steady(() => {
  const { at: _, ...rest } = draftOrder.value;
  return rest;
});

/** From now on, keeps each job up with what is on the screen. */
export function followOdds(): void {
  // Odds are worked out even while a result is shown, since they tell whether the next throw is
  // refused.
  follow(oddsJob, () => {
    const isAimed = order.value && !hindrance.value;
    const asked = weighsOnlyLive.value ? ground.value : isAimed && scene.value;
    return isThrowing.value && asked
      ? { kind: "odds", scene: asked, ruleset: ruleset.value.meta.id }
      : undefined;
  });
  follow(aimJob, () =>
    isThrowing.value && moment.value === undefined && showsHeat.value
      ? {
          kind: "aim",
          scene: { ...ground.value, throw: unaimed.value },
          ruleset: ruleset.value.meta.id,
        }
      : undefined,
  );
}

/** Keeps a job up with its question. It gives the function that stops it. */
export function follow<V>(
  job: Signal<Job<V>>,
  questionNow: () => Question | undefined,
): () => void {
  let subject: string | undefined;
  return effect(() => {
    const question = questionNow();
    const before = subject;
    subject =
      question &&
      JSON.stringify([table.peek().id, "ruleset" in question ? question.ruleset : question.kind]);
    job.value = question
      ? { value: subject === before ? job.peek().value : undefined, done: 0 }
      : {};
    return (
      question &&
      ask(question, (reply) => {
        if ("done" in reply || "soFar" in reply) job.value = { ...job.peek(), ...reply };
        else if ("rough" in reply) job.value = { value: reply.rough as V, isRough: true, done: 0 };
        else job.value = reply as Job<V>;
      })
    );
  });
}

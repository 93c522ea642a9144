import {
  type DiceEntry,
  eventsOf,
  LobberError,
  type LogEvent,
  type Point,
  RollNeeded,
  type RollRequest,
  type SceneAction,
  samePoint,
} from "@lobber/core";
import { freshSeed } from "@lobber/core/dice";
import type { Layout } from "@lobber/core/geometry";
import { batch, computed, signal } from "@preact/signals";
import { drawnOut } from "../game/ground-edits.js";
import { actionsOf } from "../game/order.js";
import { afterPlay, playOn } from "../game/play.js";
import { leavesOut, type Play, restarted, sceneAt, unplayed } from "../game/table.js";
import { reveal } from "../map/camera.js";
import { asSentence, causeOf } from "../problem.js";
import { commit, table, update } from "./document.js";
import { attempt, clearNotices, moment, tell } from "./screen.js";
import { result, shownMoment, showsPresent } from "./shown.js";
import { ground, layout, rules, scene, written } from "./store.js";

/** The seed of the next step alone. If it is empty, a fresh one is drawn. */
export const nextSeed = signal("");

/** Whether the grenade is still in the air, on the screen. */
export const isFlying = signal(false);
for (const cause of [table, moment])
  cause.subscribe(() => {
    isFlying.value = false;
  });

/** Whether a fuse burns, a cloud hangs or an effect is still to come. */
export const isPending = computed(() => {
  const { state, figures = [] } = ground.value;
  const later = figures.some((figure) => figure.state?.later?.length);
  return Boolean(state?.live?.length || state?.clouds?.length || later);
});

export function throwGrenade(): void {
  begin(actionsOf(drawnOut(scene.value)), !table.value.roundByRound);
}

export function act(action: SceneAction): void {
  begin([action], false);
}

/** Lets rounds pass until no grenade is live and no cloud remains. */
export function playOut(): void {
  begin([], true);
}

/** A saved game goes back to where it was opened, and from there to a scene with no wounds. */
export function startAgain(): void {
  const played = table.value;
  const fresh = restarted(played);
  commit(played.steps.length > 0 ? fresh : { ...fresh, start: unplayed(fresh.start) });
  if (leavesOut(played))
    tell({
      text: "Something that you built during the fight does not fit its start, such as a wall on a figure's starting place, and was left out. Undo brings it back, with the fight.",
    });
}

/** Drops the steps that follow the moment that is shown. */
export function goOnFromShown(): void {
  commit({ ...table.value, steps: table.value.steps.slice(0, shownMoment.value) });
}

function askWhereToGoOn(): void {
  const showPresent = (): void => {
    moment.value = undefined;
    clearNotices();
  };
  tell({
    text: "You are looking at an earlier moment, so nothing was played. Where should the fight go on?",
    actions: [
      { label: "From here", run: goOnFromShown },
      { label: "From the present", run: showPresent },
    ],
  });
}

function begin(actions: SceneAction[], wait: boolean): void {
  const { realDice, players, asked } = table.value;
  if (asked) return;
  const seed = nextSeed.value.trim() || freshSeed();
  const askFor = players?.filter((team) => layout.value.figures.some((one) => one.team === team));
  if (!showsPresent.value) askWhereToGoOn();
  else attempt(() => run({ actions, wait, seed, ...(realDice && { dice: [], askFor }) }));
}

/** The roll that a play with real dice waits for. */
export interface Asking {
  readonly play: Play;
  /** Missing if the rules have changed, so that the totals typed no longer fit. */
  readonly request?: RollRequest;
  readonly events: readonly LogEvent[];
  /** Where the latest grenade lies, once that has been rolled. */
  readonly landed?: Point | undefined;
}

const asked = computed(() => table.value.asked);

export const asking = computed((): Asking | undefined => {
  const play = asked.value;
  if (play === undefined) return undefined;
  try {
    playOn(written.value, play, rules.value);
  } catch (error) {
    if (error instanceof RollNeeded && error.code === "missing-roll") {
      const { request, events } = error;
      return { play, request, events, landed: eventsOf({ events }, "flight").at(-1)?.data.at };
    }
  }
  return { play, events: [] };
});

/** It throws if the dice cannot come to that. */
export function answer({ play }: Asking, entries: readonly DiceEntry[]): void {
  run({ ...play, dice: [...(play.dice ?? []), ...entries] });
}

export function takeBack({ play }: Asking): void {
  update({ asked: { ...play, dice: play.dice?.slice(0, -1) } });
}

function run(play: Play, next?: readonly SceneAction[]): void {
  const before = layout.value;
  try {
    commit(afterPlay(table.value, play, rules.value, next));
  } catch (error) {
    if (error instanceof RollNeeded && error.code === "missing-roll") update({ asked: play });
    else stopShort(play, error);
    if (asking.value?.landed) reveal([asking.value.landed]);
    return;
  }
  nextSeed.value = "";
  showFlight(!play.dice?.length, before);
}

/** What came before a refused action has been rolled, so it stands. The rest stays planned. */
function stopShort(play: Play, error: unknown): void {
  const isRefusal = error instanceof LobberError && error.kind === "refusal";
  const done = isRefusal && error.path?.[0] === "actions" ? Number(error.path[1]) : 0;
  if (!(done > 0)) throw error;
  run({ ...play, actions: play.actions.slice(0, done), wait: false }, play.actions.slice(done));
  tell({ text: asSentence(`The sequence stops at ${causeOf(error)}`), isProblem: true });
}

function showFlight(isUnseen: boolean, before: Layout): void {
  const moved = layout.value.figures.filter(
    ({ id, at }) => !before.figures.some((old) => old.id === id && samePoint(old.at, at)),
  );
  const { events = [], detonations = [] } = result.value ?? {};
  const { live = [] } = sceneAt(table.value).state ?? {};
  const prefersStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  batch(() => {
    isFlying.value = isUnseen && !prefersStill && events.some(({ type }) => type === "flight");
    reveal([...detonations, ...live, ...moved].map(({ at }) => at));
  });
}

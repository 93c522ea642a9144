import {
  type DiceEntry,
  LobberError,
  type Result,
  RollNeeded,
  type RollRequest,
  type Scene,
} from "@lobber/core";
import { freshSeed } from "@lobber/core/dice";
import type { Note } from "@lobber/core/files";
import { type Needs, needs, type Odds } from "@lobber/odds";
import type { GroundNote } from "@lobber/quick";
import { computed, signal } from "@preact/signals";
import { actionsOf } from "../game/order.js";
import { afterPlay, playOn, type Rules } from "../game/play.js";
import type { Play } from "../game/table.js";
import { follow, type Job } from "../odds/jobs.js";
import { causeOf } from "../problem.js";
import { view } from "../state/screen.js";
import { open, tableFor } from "../state/tables.js";
import { ask, asked, game, groundAt, range } from "./asked.js";

interface Ready {
  readonly scene: Scene;
  readonly notes: readonly GroundNote[];
  readonly needs: Needs | undefined;
  /** The first roll that the rules ask for. */
  readonly request: RollRequest | undefined;
}

interface Hindered {
  readonly scene?: undefined;
  readonly problem: string;
  readonly note?: Note | undefined;
}

/** The scene holds the config already. */
const rules = computed((): Rules => ({ ruleset: game.value, config: {} }));

function playOf(scene: Scene, dice?: DiceEntry[]): Play {
  return { actions: actionsOf(scene), wait: true, seed: freshSeed(), dice };
}

function firstRollOf(scene: Scene): RollRequest | undefined {
  try {
    playOn(scene, playOf(scene, []), rules.value);
    return undefined;
  } catch (error) {
    if (error instanceof RollNeeded) return error.request;
    throw error;
  }
}

/** The throw that is on the screen, or why it cannot be made. */
export const prepared = computed((): Ready | Hindered => {
  if (range.value.text.trim() === "") return { problem: "type how far the throw is" };
  try {
    const { scene, notes } = groundAt(range.value.text);
    return { scene, notes, needs: needs(scene, game.value), request: firstRollOf(scene) };
  } catch (error) {
    return { problem: causeOf(error), note: error instanceof LobberError ? error.note : undefined };
  }
});

/** The throw as text. A result or its odds are shown only while this stays the same. */
const question = computed(() => JSON.stringify([game.value.meta.id, prepared.value.scene]));

export const oddsJob = signal<Job<Odds>>({});
follow(oddsJob, () => {
  const [ruleset, scene] = view.value === "quick" ? JSON.parse(question.value) : [];
  return scene ? { kind: "odds", scene, ruleset } : undefined;
});

const play = computed(() => {
  const { thrown } = asked.value;
  return thrown?.on === question.value ? thrown.play : undefined;
});

export const result = computed((): Result | undefined => {
  const { scene } = prepared.value;
  try {
    return scene && play.value && playOn(scene, play.value, rules.value).result;
  } catch {
    // The ruleset's file has been rewritten since, and the total that was typed no longer fits.
    return undefined;
  }
});

/** Lobber rolls all but the first roll, and that too unless its total is given. */
export function throwIt(scene: Scene, total?: DiceEntry): void {
  const made = playOf(scene, total === undefined ? undefined : [total, "auto"]);
  playOn(scene, made, rules.value);
  ask({ thrown: { play: made, on: question.value } });
}

/** A throw that has been made comes along, as the table's first step. */
export async function putOnMap(scene: Scene): Promise<void> {
  const made = await tableFor(`A throw of ${range.value.text}`, scene, {
    ruleset: game.value.meta.id,
  });
  open(result.value && play.value ? afterPlay(made, play.value, rules.value) : made);
}

import { LobberError, type Ruleset, type Scene } from "@lobber/core";
import { type Config, checkScene, withConfig } from "@lobber/core/internal";
import { batch, computed, signal } from "@preact/signals";
import { withoutActions } from "../game/order.js";
import { playStep, restarted, type Table } from "../game/table.js";
import { rulesetNamed } from "../rulesets/load.js";
import { notices, selection, showing, tell } from "./screen.js";
import { steady } from "./steady.js";

export const shelf = signal<{ config: Config; rulesets: readonly Ruleset[] }>({
  config: {},
  rulesets: [],
});
export const table = signal<Table>({ scene: {}, ruleset: "" });

const rulesetId = computed(() => table.value.ruleset);
export const ruleset = computed(() => rulesetNamed(shelf.value.rulesets, rulesetId.value));

export const configured = (written: Scene): Scene => withConfig(written, shelf.value.config);

/** The scene as it is played: laid over the config. */
export const scene = computed(() => configured(table.value.scene));

const writtenGround = steady(() => withoutActions(table.value.scene));
/** The scene without its throw, so that moving the aim does not lay out the map again. */
export const ground = computed(() => configured(writtenGround.value));
export const layout = computed(() => checkScene(ground.value).layout);

const lastStep = computed(() => table.value.last);
export const result = computed(
  () => lastStep.value && playStep(lastStep.value, ruleset.value).result,
);

const MOST_UNDONE = 200;
export const past = signal<readonly Table[]>([]);
export const future = signal<readonly Table[]>([]);
let lastKind: string | undefined;

/** Changes of one `kind` that follow each other are undone together. */
export function commit(next: Table, kind?: string): void {
  batch(() => {
    if (kind === undefined || kind !== lastKind)
      past.value = [...past.value, table.value].slice(-MOST_UNDONE);
    lastKind = kind;
    future.value = [];
    table.value = next;
    showing.value = "odds";
    notices.value = notices.value.filter(({ lasts }) => lasts);
  });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.value.at(-1);
  if (next === undefined) return;
  batch(() => {
    const isOtherStep = next.last !== undefined && next.last !== table.value.last;
    to.value = [...to.value, table.value];
    from.value = from.value.slice(0, -1);
    lastKind = undefined;
    table.value = next;
    selection.value = {};
    showing.value = isOtherStep ? "result" : "odds";
  });
}

export const stepBack = (): void => travel(past, future);
export const stepOn = (): void => travel(future, past);

/** Takes an edited scene, or throws and leaves all as it was. */
export function change(edited: Scene): void {
  checkScene(configured(edited), { rulesets: shelf.value.rulesets });
  commit({ ...table.value, scene: edited });
}

/** As `change`, but a throw that the edit has built over, or left without its figure, is dropped. */
export function rebuild(edited: Scene): void {
  try {
    change(edited);
  } catch (error) {
    if (!(error instanceof LobberError) || error.path?.[0] !== "throw") throw error;
    change(withoutActions(edited));
  }
}

export function chooseRuleset(id: string): void {
  const wasUnderWay = table.value.scene.state !== undefined;
  commit({ ...restarted(table.value), ruleset: id });
  if (wasUnderWay)
    tell({
      text: "The game starts again, since wounds do not carry over between rulesets. Undo goes back.",
    });
}

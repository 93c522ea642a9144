import type { Scene } from "@lobber/core";
import { badInput, checkScene, quote, withConfig } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { batch, computed } from "@preact/signals";
import type { Edit } from "../game/edits.js";
import { layoutOf } from "../game/ground-edits.js";
import { checkPlanned, withoutActions } from "../game/order.js";
import type { Rules } from "../game/play.js";
import {
  beginningOf,
  edited,
  newId,
  restarted,
  sceneAt,
  type Table,
  unplayed,
} from "../game/table.js";
import { rulesetNamed } from "../rulesets/load.js";
import { shelf } from "../rulesets/shelf.js";
import { commit, storeTable, table } from "./document.js";
import { moment, tell } from "./screen.js";
import { steady } from "./steady.js";

// The open table as the views read it, and the edits that they make.

const rulesetId = computed(() => table.value.ruleset);
export const ruleset = computed(() => rulesetNamed(shelf.value.rulesets, rulesetId.value));
export const config = computed(() => table.value.config ?? shelf.value.config);
export const rules = computed((): Rules => ({ ruleset: ruleset.value, config: config.value }));

const configured = (plain: Scene): Scene => withConfig(plain, config.value);

/** The present scene, without the config. */
export const written = computed(() => sceneAt(table.value));
/** The present scene as it is played: laid over the config. */
export const scene = computed(() => configured(written.value));

const writtenGround = steady(() => withoutActions(written.value));
/** The scene without its throw, so that moving the aim does not lay out the map again. */
export const ground = computed(() => configured(writtenGround.value));
export const layout = computed(() => checkScene(ground.value).layout);

export const isUnderWay = computed(() => table.value.steps.length > 0);

const writtenBeginning = computed(() => beginningOf(table.value));
/** The scene before the fight, which any ruleset can play. */
export const beginning = computed(() => configured(unplayed(writtenBeginning.value)));

/** The names in use, with those of the figures that Start again would bring back. */
export const takenNames = computed(() => {
  const first = isUnderWay.value ? layoutOf(writtenBeginning.value).figures : [];
  return new Set([...layout.value.figures, ...first].map(({ id }) => id));
});

interface Manner {
  /** Edits of one kind in a row are undone together. */
  readonly kind?: string;
  /** It happens in this fight, and Start again takes it back. */
  readonly isEvent?: boolean;
}

/** Changes the scene, or throws and leaves all as it was. */
export function edit(edits: Edit | readonly Edit[], { kind, isEvent }: Manner = {}): void {
  checkNoRollIsAsked();
  const list = [edits].flat();
  list.forEach(checkName);
  const next = list.reduce((before, one) => edited(before, one, isEvent), table.value);
  if (kind !== "aim") check(next);
  batch(() => {
    commit(next, kind);
    moment.value = undefined;
  });
}

function checkNoRollIsAsked(): void {
  if (table.value.asked)
    throw badInput(
      "bad-value",
      "real dice are being rolled. Finish that throw, or cancel it, first",
    );
}

/** A figure's team, and its stats in the config, go by its name: so a rename writes them down. */
export function renameFigure(id: string, name: unknown): void {
  const { team } = layout.value.figures.find((one) => one.id === id) ?? {};
  const keeps = { ...own(config.value.figures, id), team };
  edit({ type: "figure", id, path: ["id"], value: name, keeps });
}

function checkName(one: Edit): void {
  if (one.type !== "figure" || one.path[0] !== "id" || one.value === one.id) return;
  const name = String(one.value);
  if (takenNames.value.has(name))
    throw badInput("duplicate-id", `this table already has a figure ${quote(name)}`);
}

function check(next: Table): void {
  const after = configured(sceneAt(next));
  try {
    checkPlanned(after, shelf.value.rulesets);
  } catch (error) {
    // A rewritten ruleset may have outdated several stats, which must be mended one at a time.
    if (fitsTheRules(scene.value)) throw error;
    checkPlanned(after);
  }
}

function fitsTheRules(given: Scene): boolean {
  try {
    checkPlanned(given, shelf.value.rulesets);
    return true;
  } catch {
    return false;
  }
}

/** The ruleset must be on the shelf, or among the files that come with it in `more`. */
export function chooseRuleset(
  id: string,
  more: Partial<Pick<Table, "start" | "files" | "drafts">> = {},
): void {
  checkNoRollIsAsked();
  const fought = table.value;
  const wasUnderWay = written.value.state !== undefined;
  const fresh = restarted(fought);
  commit({ ...fresh, start: unplayed(fresh.start), ...more, ruleset: id });
  if (!wasUnderWay) return;
  const name = `${fought.name} (${fought.ruleset})`;
  const keep = (): void => {
    storeTable({ ...fought, id: newId(), name });
    tell({ text: `The fight is under Tables, as “${name}”.` });
  };
  tell({
    text: "The fight starts again, since wounds do not carry over between rulesets. Undo goes back.",
    actions: [{ label: "Keep the fight as another table", run: keep }],
  });
}

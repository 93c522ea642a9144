import { type DiceEntry, type Scene, type SceneAction, z } from "@lobber/core";
import type { Config } from "@lobber/core/files";
import { changeSchema, withChanges } from "./changes.js";
import type { CompareChoices } from "./compare-choices.js";
import { type Edit, editSchema, isBuilding, part, withEdit } from "./edits.js";
import { layoutOf } from "./ground-edits.js";
import { checkPlanned } from "./order.js";
import { cellKey } from "./places.js";

// A table is a starting scene and the steps since. All that is shown of it is a fold over them.

/** One press of Throw or End round: all that it takes to play it. */
export const playSchema = z.object({
  actions: z.array(part<SceneAction>()),
  wait: z.boolean(),
  seed: z.string(),
  /** What was typed, if the dice were real. */
  dice: z.array(z.custom<DiceEntry>()).optional(),
  askFor: z.array(z.string()).optional(),
});
export type Play = z.infer<typeof playSchema>;

const changes = z.array(changeSchema);

export const stepSchema = z.discriminatedUnion("type", [
  /** A play keeps its outcome, so that no later change to the rules rewrites a fight. */
  z.object({
    type: z.literal("play"),
    play: playSchema,
    changes,
    /** The log of a result that the rules no longer give, and so cannot tell again. */
    events: z
      .array(
        z.object({
          type: z.string(),
          text: z.string(),
          figure: z.string().optional(),
          ref: z.string().optional(),
          data: z.record(z.string(), z.unknown()),
        }),
      )
      .optional(),
  }),
  z.object({ type: z.literal("edit"), edit: editSchema, lasts: z.boolean() }),
  /** Part of a fight that version 0.1.0 stored, of which only the sum is known. */
  z.object({ type: z.literal("untold"), changes }),
]);
export type Step = z.infer<typeof stepSchema>;

export interface Picture {
  /** Names the blob in storage. It stays the same when the picture is only moved. */
  readonly id: string;
  readonly blob: Blob;
  /** In cells. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Table {
  readonly id: string;
  readonly name: string;
  readonly ruleset: string;
  readonly start: Scene;
  readonly steps: readonly Step[];
  /** A play that waits for the totals of real dice. */
  readonly asked?: Play | undefined;
  readonly realDice?: boolean | undefined;
  /** The teams whose own rolls are asked for. By default, every roll is. */
  readonly players?: readonly string[] | undefined;
  readonly roundByRound?: boolean | undefined;
  /** The texts of the ruleset files written for it, by ruleset id. */
  readonly files?: Readonly<Record<string, string>> | undefined;
  /** Such texts as they were last typed, while they have a mistake. */
  readonly drafts?: Readonly<Record<string, string>> | undefined;
  readonly compare?: CompareChoices | undefined;
  /** A table from a link or a file brings its sender's config. Otherwise the page's own config applies. */
  readonly config?: Config | undefined;
  readonly picture?: Picture | undefined;
}

/** Not `randomUUID`, which a page served without HTTPS lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("");
}

export function newTable(parts: Omit<Table, "id" | "steps"> & Partial<Table>): Table {
  return { steps: [], ...parts, id: newId() };
}

export type Course = Pick<Table, "start" | "steps">;

/** A step only ever follows one history, so the scene after it is worked out once. */
function remembering(next: (scene: Scene, step: Step) => Scene) {
  const known = new WeakMap<Step, Scene>();
  return ({ start, steps }: Course, count = steps.length): Scene =>
    steps.slice(0, count).reduce((before, step) => {
      const after = known.get(step) ?? next(before, step);
      known.set(step, after);
      return after;
    }, start);
}

/** The scene after so many steps: by default, as it stands now. */
export const sceneAt = remembering((scene, step) =>
  step.type === "edit" ? withEdit(scene, step.edit) : withChanges(scene, step.changes),
);

/** The scene with no fight in it: the start, and what has been built since, where that fits. */
export const beginningOf = remembering((scene, step) => {
  if (step.type !== "edit" || !step.lasts) return scene;
  try {
    const built = withEdit(scene, aroundFigures(step.edit, scene));
    checkPlanned(built);
    return built;
  } catch {
    // The edit builds on somebody's starting place, or concerns something that only the fight
    // brought.
    return scene;
  }
});

/** Whether something that was built during the fight has no place in the scene as it began. */
export function leavesOut(course: Course): boolean {
  return course.steps.some((step, i) => {
    if (step.type !== "edit" || !step.lasts) return false;
    const before = beginningOf(course, i);
    return beginningOf(course, i + 1) === before || aroundFigures(step.edit, before) !== step.edit;
  });
}

function aroundFigures(edit: Edit, scene: Scene): Edit {
  if (edit.type !== "cells" || edit.kind !== "solid") return edit;
  const { figures, board } = layoutOf(scene);
  const taken = new Set(figures.map(({ at }) => cellKey(board.grid, at)));
  const cells = edit.cells.filter((cell) => !taken.has(cellKey(board.grid, cell)));
  return cells.length < edit.cells.length ? { ...edit, cells } : edit;
}

const isAim = (step: Step | undefined): boolean =>
  step?.type === "edit" && step.edit.type === "aim" && !step.edit.isAlone;

/** Before the first play, an edit changes the start. `isEvent` keeps it to this fight. */
export function edited(table: Table, edit: Edit, isEvent = false): Table {
  const { start, steps } = table;
  if (steps.length === 0) return { ...table, start: withEdit(start, edit) };
  const step: Step = { type: "edit", edit, lasts: !isEvent && isBuilding(edit, sceneAt(table)) };
  const earlier = isAim(step) && isAim(steps.at(-1)) ? steps.slice(0, -1) : steps;
  return { ...table, steps: [...earlier, step] };
}

export function restarted(table: Table): Table {
  return { ...table, start: beginningOf(table), steps: [], asked: undefined };
}

/** The same map and figures, with no wounds, fuses or rounds. */
export function unplayed({ state, ...scene }: Scene): Scene {
  if (state === undefined) return scene;
  return { ...scene, figures: scene.figures?.map(({ state: _, ...figure }) => figure) };
}

/** The table before its last typed total, or else before its last step. */
export function steppedBack(table: Table): Table | undefined {
  const { asked, steps } = table;
  const last = steps.at(-1);
  const lessOne = (play: Play | undefined): Play | undefined =>
    play?.dice?.length ? { ...play, dice: play.dice.slice(0, -1) } : undefined;
  if (asked) return { ...table, asked: lessOne(asked) };
  if (last === undefined) return undefined;
  const play = last.type === "play" ? last.play : undefined;
  return { ...table, steps: steps.slice(0, -1), asked: lessOne(play) };
}

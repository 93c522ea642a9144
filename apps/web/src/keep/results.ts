import { type Result, replay, type Scene } from "@lobber/core";
import { parseResult } from "@lobber/core/files";
import { own } from "@lobber/core/json";
import { changesBetween } from "../game/changes.js";
import { drawnOut } from "../game/ground-edits.js";
import { actionsOf, withoutActions } from "../game/order.js";
import { pair } from "../game/places.js";
import { afterPlay } from "../game/play.js";
import type { Table } from "../game/table.js";
import { rulesetNamed } from "../rulesets/load.js";
import { rulesetsFor } from "../rulesets/shelf.js";
import { tableFor } from "../state/tables.js";

/** A saved result, as a table with one step. `explaining` adds the file's line to an error. */
export async function tableOfResult(
  name: string,
  saved: unknown,
  explaining: <V>(work: () => V) => V,
): Promise<Table> {
  const { id, file } = explaining(() => parseResult(saved)).ruleset;
  const files = file === undefined ? undefined : { [id]: file };
  const ruleset = rulesetNamed(await rulesetsFor({ ruleset: id, files }), id);
  const result = explaining(() => replay(saved, ruleset));
  const { scene, rolls, wait, seed = "" } = result;
  const play = {
    actions: actionsOf(drawnOut(scene)),
    seed,
    wait,
    dice: rolls.map(({ total }) => total),
  };
  // The config of whoever made the result is already written into its scene.
  const table = await tableFor(name, scene, { ruleset: id, files, config: {} });
  if (result.confirmed) return afterPlay(table, play, { ruleset, config: {} });
  const changes = changesBetween(scene, sceneAfter(result));
  return { ...table, steps: [{ type: "play", play, changes, events: [...result.events] }] };
}

/** What a result says of its figures, for one that a corrected rule keeps from being played again. */
function sceneAfter({ scene, figures, ruleset, detonations }: Result): Scene {
  const ground = withoutActions(drawnOut(scene));
  return {
    ...ground,
    figures: ground.figures?.map((figure) => {
      const after = own(figures, figure.id);
      if (after === undefined) return figure;
      const { at, posture, outcome, damage, conditions } = after;
      return {
        ...figure,
        at: pair(at),
        posture,
        state: { outcome, damage, conditions: [...conditions] },
      };
    }),
    state: { ruleset: ruleset.id, round: detonations.at(-1)?.round ?? 1 },
  };
}

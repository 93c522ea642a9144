import { LobberError, parseScene, type Scene } from "@lobber/core";
import { seeded } from "@lobber/core/dice";
import { plain } from "@lobber/core/json";
import { EXAMPLES } from "@lobber/examples";
import gurps from "@lobber/ruleset-gurps";
import { describe, expect, it } from "vitest";
import type { Edit } from "../src/game/edits.js";
import { drawnOut, layoutOf } from "../src/game/ground-edits.js";
import { actionsOf, checkPlanned } from "../src/game/order.js";
import { afterPlay, resultAt } from "../src/game/play.js";
import {
  beginningOf,
  edited,
  leavesOut,
  newTable,
  sceneAt,
  type Table,
} from "../src/game/table.js";
import { keptFrom, textOf } from "../src/keep/format.js";
import WRITTEN_V1 from "./version-1.json" with { type: "json" };

const RULES = { ruleset: gurps, config: {} };

const tableOf = (start: Scene): Table => newTable({ name: "A table", ruleset: "gurps", start });
const example = (name: string): Table => tableOf(parseScene(EXAMPLES[name]));
const thrown = (table: Table, seed: string, wait = true, rules = RULES): Table =>
  afterPlay(table, { actions: actionsOf(drawnOut(sceneAt(table))), seed, wait }, rules);

describe("a table", () => {
  it("keeps what came of a step when the rules change, and keeps the config out of its scene", () => {
    const config = { figures: { X: { rules: { gurps: { dr: 900 } } } } };
    const table = thrown(example("room"), "3", true, { ruleset: gurps, config });
    const x = sceneAt(table).figures?.find(({ id }) => id === "X");
    expect([x?.rules, x?.state?.damage]).toEqual([undefined, undefined]);
    expect(resultAt(table, 1, { ruleset: gurps, config })?.figures.X?.damage).toBe(0);
    expect(resultAt(table, 1, RULES)).toBeUndefined();
  });

  it("follows a rename into a live grenade's record", () => {
    const table = thrown(
      edited(example("hot-potato"), {
        type: "aim",
        order: { by: "rookie", at: "veteran" },
        isAlone: true,
      }),
      "5",
      false,
    );
    const renamed = edited(table, { type: "figure", id: "rookie", path: ["id"], value: "Ray" });
    expect(JSON.stringify(sceneAt(renamed).state)).toContain('"Ray"');
    expect(JSON.stringify(sceneAt(renamed))).not.toContain('"rookie"');
  });

  it("knows when something built in a fight has no place at its start", () => {
    const start: Scene = { figures: [{ id: "A", at: [0, 0] }], throw: { by: "A", at: [20, 0] } };
    const move: Edit = { type: "figure", id: "A", path: ["at"], value: [0, 3] };
    const moved = edited(thrown(tableOf(start), "1"), move);
    const built = (x: number): Edit[] => [
      { type: "cells", kind: "solid", cells: [[x, 0]] },
      { type: "draw", wall: { from: [x, -1], to: [x, 1] } },
    ];
    expect(leavesOut(moved)).toBe(false);
    expect(built(2).map((edit) => leavesOut(edited(moved, edit)))).toEqual([false, false]);
    expect(built(0).map((edit) => leavesOut(edited(moved, edit)))).toEqual([true, true]);
  });

  it("tells the first release's last throw with the rolls that it showed", () => {
    const { stored, rolls } = WRITTEN_V1.oneThrow;
    const kept = keptFrom(stored);
    const result = resultAt(kept, kept.steps.length, RULES);
    expect(result?.rolls.map(({ total }) => String(total))).toEqual(rolls);
    expect(beginningOf(kept)).toEqual(JSON.parse(stored).last.scene);
  });

  it.each(["room", "hot-potato"])("survives any edits and plays, from %s", (name) => {
    const random = seeded(name);
    const pick = <V>(list: readonly V[]): V => list[Math.floor(random() * list.length)] as V;
    const cell = (): [number, number] => [pick([1, 2, 6, 8, 9, 10]), pick([1, 2, 3, 4])];
    let table = thrown(example(name), "first", false);
    /** Where each figure began, by its present name. */
    const homes = new Map(layoutOf(table.start).figures.map(({ id, at }) => [id, at]));

    let taken = 0;
    for (let move = 0; move < 60; move++) {
      const { id = "" } = pick(layoutOf(sceneAt(table)).figures) ?? {};
      const fresh = `n${move}`;
      const edit = pick<Edit | undefined>([
        undefined,
        undefined,
        { type: "aim", order: { by: id, at: cell() } },
        { type: "add", figure: { id: fresh, at: cell() } },
        { type: "figure", id, path: ["id"], value: fresh },
        { type: "figure", id, path: ["at"], value: cell() },
        { type: "figure", id, path: ["posture"], value: "prone" },
        { type: "cells", kind: "solid", cells: [cell()] },
        { type: "remove", id },
      ]);
      try {
        const next = edit ? edited(table, edit) : thrown(table, fresh, random() < 0.5);
        checkPlanned(sceneAt(next), [gurps]);
        table = next;
      } catch (error) {
        if (error instanceof LobberError) continue;
        throw error;
      }
      taken++;
      if (edit?.type === "add") homes.set(fresh, edit.figure.at as [number, number]);
      if (edit?.type === "figure" && edit.value === fresh)
        homes.set(fresh, homes.get(id) ?? [NaN, NaN]);

      const reread = keptFrom(textOf(table));
      expect(plain(sceneAt(reread))).toEqual(plain(sceneAt(table)));
      const beginning = beginningOf(reread);
      expect(beginning.state).toBeUndefined();
      const { figures } = layoutOf(beginning);
      for (const figure of figures)
        expect([figure.at, figure.state]).toEqual([homes.get(figure.id), undefined]);
      const present = layoutOf(sceneAt(table)).figures.map((figure) => figure.id);
      expect(figures.map((figure) => figure.id)).toEqual(expect.arrayContaining(present));
    }
    expect(taken).toBeGreaterThan(30);
  });
});

import { type Point, resolve, type Scene } from "@lobber/core";
import { checkScene } from "@lobber/core/files";
import { GAMES } from "@lobber/games";
import gurps from "@lobber/ruleset-gurps";
import { expect, it } from "vitest";
import { heatMap } from "../src/map/heat-map.js";
import { lettersFor } from "../src/map/letters.js";
import { throwMap } from "../src/map/throw-map.js";
import type { Row } from "../src/page/page.js";

const textOf = (rows: Row[] = []): string =>
  rows
    .map((row) => row.map((span) => (typeof span === "string" ? span : span.text)).join(""))
    .join("\n");

function drawn(scene: Scene, dice = [5], ruleset = gurps): string {
  const result = resolve(scene, ruleset, { dice: [...dice, "auto"], seed: "1", wait: false });
  const letters = lettersFor(Object.keys(result.figures));
  return textOf(throwMap(result, checkScene(scene).layout, letters));
}

const wallAt = (x: number, y: number, fields: object) => ({
  from: [x, y - 0.5] as [number, number],
  to: [x, y + 0.5] as [number, number],
  ...fields,
});

it("shows a smashed window, a broken door, a large figure and a live grenade", () => {
  const map = drawn({
    cell: "1 yd",
    figures: [
      { id: "A", at: [0, 0] },
      { id: "ogre", at: [4.5, 1.5], size: 2 },
    ],
    walls: [
      wallAt(1.5, 0, { kind: "window" }),
      wallAt(1.5, 2, { kind: "door", broken: true }),
      { from: [1.5, -0.5], to: [1.5, 2.5] },
    ],
    throw: { by: "A", at: [3, 0], smash: true },
  });
  expect(map.split("\n").slice(0, 3)).toEqual(['A••"••! · ·', "· ·|· · O O", "· ·%· · O O"]);
  expect(map).toMatch(/! still live.*" open or smashed window.*% broken/s);
});

it("shows a placed charge that has not gone off, and a cloud with its rounds", () => {
  const at: [number, number] = [3, 0];
  expect(drawn({ map: "A", throw: { placed: true, at, fuse: 3 } }, [])).toContain("A · · !");
  const actions = [{ throw: { by: "A", at, grenade: "smoke" } }, { wait: 2 }];
  expect(drawn({ map: "A", actions })).toMatch(/≈ [^\n]*, 80 rounds left/);
});

it("gives each ring of a blast its own shade, and a bomb's splash no dice", async () => {
  const placed = { cell: "1 m", map: "A", throw: { placed: true, at: [12, 0], grenade: "frag" } };
  const rings = drawn(placed, [], await GAMES.cepheus.load());
  expect(rings).toMatch(/▓ 5d6 damage.*▒ 3d6 damage.*░ 1d6 damage/s);
  const bomb = { cell: "5 ft", map: "A...B", throw: { by: "A", at: "B" } };
  expect(drawn(bomb, [15], await GAMES.pf2e.load())).toContain("░ blast");
});

it("says where a corner is drawn, and keeps the top wall in view", () => {
  const { layout } = checkScene({ map: "A", walls: [{ from: [-0.5, -0.5], to: [3.5, -0.5] }] });
  const at: Point = [1.5, 0.5];
  const map = heatMap(layout, new Map([["A", "A"]]), {
    values: [{ at, value: 1 }],
    merge: Math.max,
    markFor: () => ({ text: "█" }),
    needed: [],
    star: { at, means: "best" },
    mostRows: 9,
  });
  const lines = textOf(map).split("\n");
  expect(lines[0]).toMatch(/^_+$/);
  expect(lines[2]).toContain("· ·*██");
  expect(lines.join(" ")).toContain("a corner is drawn at the cell below");
});

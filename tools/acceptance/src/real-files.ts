// Imports other people's maps and sheets from the folder given, and checks what comes out.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { advance, distance, type Point, type Ruleset, resolve, type Scene } from "@lobber/core";
import { checkScene, readDocument, writeScene } from "@lobber/core/files";
import { type Imported, importFiles } from "@lobber/import";
import aliens from "@lobber/ruleset-aliens";
import frag from "@lobber/ruleset-frag";
import grit from "@lobber/ruleset-grit";
import gurps from "@lobber/ruleset-gurps";
import unit9 from "@lobber/ruleset-unit9";
import { drawnWalls } from "./drawn-walls.js";
import { type Line, linesBetweenRooms } from "./leaks.js";
import {
  CARDS,
  CHARACTERS,
  type CharacterValues,
  LIBRARIES,
  MAPS,
  type MapValues,
} from "./real-values.js";

const RULESETS: readonly Ruleset[] = [gurps, frag, grit, aliens, unit9];
const tally = { passed: 0, failed: 0 };

function check(title: string, work: () => void): void {
  try {
    work();
    tally.passed++;
  } catch (error) {
    tally.failed++;
    console.log(`FAILED ${title}: ${(error as Error).message}`);
  }
}

const isNear = (found: readonly number[], inFile: readonly number[]): boolean =>
  inFile.every((value, i) => Math.abs((found[i] ?? Infinity) + 0.5 - value) < 1e-4);

function checkMap({ scene, picture }: Imported, values: MapValues): void {
  const { obstacles } = checkScene(scene).layout.board;
  const kinds: Record<string, number> = {};
  for (const kind of obstacles.map((wall) => (wall.open ? "open" : wall.kind)))
    kinds[kind] = (kinds[kind] ?? 0) + 1;
  assert.deepEqual(kinds, values.kinds);
  assert.deepEqual([scene.cell, scene.grid], ["5 ft", "square"]);
  assert.deepEqual(picture && [picture.width, picture.height], values.picture);
  if (picture) assert.equal(Buffer.from(picture.base64, "base64").toString("ascii", 1, 4), "PNG");

  const ends = obstacles.flatMap(({ from, to }) => [from, to]);
  const [xs, ys] = [ends.map(([x]) => x), ends.map(([, y]) => y)];
  const box = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  if (values.box) assert.ok(isNear(box, values.box), `its box is ${box}`);
  const { wall, tokens } = values;
  const hasWall = obstacles.some(({ from, to }) => isNear([...from, ...to], wall ?? []));
  assert.ok(hasWall, `it has no wall ${wall}`);

  const { figures = [] } = scene;
  const count = (side: string): number => figures.filter(({ team }) => team === side).length;
  assert.deepEqual(
    [count("friendly"), count("hostile")],
    [tokens?.friendly ?? 0, tokens?.hostile ?? 0],
  );
  // A token's corner in the file and its centre in the scene have the same coordinates.
  if (tokens)
    assert.deepEqual([figures[0]?.id, figures[0]?.at], [tokens.first.id, tokens.first.corner]);
}

function checkCharacter({ scene }: Imported, values: CharacterValues): void {
  const [figure] = scene.figures ?? [];
  const { st, dx, ht, hp, dodge, throwing, dr } = (figure?.rules?.gurps ?? {}) as Record<
    string,
    unknown
  >;
  const drOn = (part: string): unknown => (dr as Record<string, unknown>)[part] ?? dr;
  assert.deepEqual(
    [figure?.id, st, dx, ht, hp, dodge, throwing, drOn("torso"), drOn("skull")],
    values,
  );
  assert.equal(figure?.skill, throwing === undefined ? "untrained" : undefined);
}

type Catalogue = Record<string, { launcher?: { min: number } }>;
const catalogueOf = ({ rules }: Scene): Catalogue =>
  ((rules?.gurps ?? {}) as { catalogue: Catalogue }).catalogue;

function checkLibrary({ scene, notes }: Imported, counts: object): void {
  const cards = Object.entries(catalogueOf(scene));
  const fired = cards.filter(([, { launcher }]) => launcher).length;
  assert.deepEqual({ thrown: cards.length - fired, fired }, counts);
  for (const [id, card] of cards) {
    const isModelled = ["damage", "stun", "cloud"].some((key) => key in card);
    assert.ok(isModelled || notes.some((note) => note.includes(`"${id}": `)), `${id} is not named`);
    const used = withThrow(scene, id);
    if (card.launcher)
      used.throw = { ...used.throw, at: [card.launcher.min, 0], delivery: "launcher" };
    assert.equal(resolve(used, gurps, { seed: id }).detonations[0]?.grenade, id);
  }
}

function checkCards({ scene }: Imported): void {
  for (const [id, card] of Object.entries(CARDS)) assert.deepEqual(catalogueOf(scene)[id], card);
  const { rolls } = resolve(withThrow(scene, "m67"), gurps, { seed: "m67" });
  assert.match(JSON.stringify(rolls), /"9d6"/);
}

/** The scene with a throw of two cells, by its first figure if that has room, or by a newcomer. */
function withThrow(scene: Scene, grenade = "frag"): Scene {
  const { board, figures } = checkScene(scene).layout;
  const [first] = figures;
  const starts = Array.from({ length: 100 }, (_, i): Point => [i % 10, Math.floor(i / 10)]);
  const aimFrom = (at: Point): Point => advance(at, [1, 0], 2);
  const at = [...(first ? [first.at] : []), ...starts].find(
    (start) => !board.obstacleAt(start) && board.isClear("walking", start, aimFrom(start)),
  );
  assert.ok(at, "there is nowhere to throw from");
  const by = first && distance(first.at, at) === 0 ? first.id : "newcomer";
  const added = by === "newcomer" ? [{ id: by, at: [...at] as [number, number] }] : [];
  return {
    ...scene,
    figures: [...(scene.figures ?? []), ...added],
    throw: { by, at: [...aimFrom(at)], grenade },
  };
}

function leaks(scene: Scene, lines: readonly Line[]): Line[] {
  const { board } = checkScene(scene).layout;
  return lines.filter(([from, to]) => board.isClear("blast", from, to));
}

const [folder] = process.argv.slice(2);
if (folder === undefined) throw new Error("Give the folder that holds the real files");
const paths = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((path) => /\.(dd2vtt|json|gcs|eqp)$/.test(path))
  .sort();
let leaksAsDrawn = 0;

check("every listed file is there", () => {
  const names = paths.map((path) => basename(path));
  const listed = Object.keys({ ...MAPS, ...CHARACTERS, ...LIBRARIES });
  assert.deepEqual(
    listed.filter((name) => !names.includes(name)),
    [],
  );
});
for (const path of paths) {
  const [name, bytes] = [basename(path), readFileSync(join(folder, path))];
  check(`${name} imports`, () => {
    const imported = importFiles([{ name, bytes }]);
    const { scene } = imported;
    const [map, character, library] = [MAPS[name], CHARACTERS[name], LIBRARIES[name]];
    check(`${name} is a valid scene, and is the same when written and read`, () => {
      const { value } = readDocument(writeScene(scene), name);
      assert.deepEqual(checkScene(value, { rulesets: RULESETS }).scene, scene);
    });
    for (const ruleset of RULESETS) {
      check(`${name} can be thrown in under ${ruleset.meta.id}`, () =>
        assert.ok(resolve(withThrow(scene), ruleset, { seed: name }).detonations.length > 0),
      );
    }
    if (character) check(`${name} has its values`, () => checkCharacter(imported, character));
    if (library) check(`${name} has its grenades`, () => checkLibrary(imported, library));
    if (name === "high-tech-equipment.eqp")
      check("its cards are right", () => checkCards(imported));
    if (!map) return;
    check(`${name} has its values`, () => checkMap(imported, map));
    check(`no blast leaks out of a room of ${name}`, () => {
      const drawn = drawnWalls(bytes.toString(), map.pad);
      const lines = linesBetweenRooms(drawn);
      const walls = drawn.map(([[x0, y0], [x1, y1]]) => ({ from: [x0, y0], to: [x1, y1] }));
      const before = leaks({ walls } as Scene, lines).length;
      leaksAsDrawn += before;
      console.log(`${name}: ${lines.length} lines between rooms, ${before} clear before joining`);
      assert.deepEqual(leaks(scene, lines).slice(0, 3), []);
    });
  });
}
check("the search for leaks finds some before ends are joined", () => assert.ok(leaksAsDrawn > 0));

console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed === 0 ? 0 : 1;

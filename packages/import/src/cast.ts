import { formatPoint, type Point, type Scene, type SceneFigure } from "@lobber/core";
import { checkScene, LIMITS, listLetters, quote } from "@lobber/core/files";
import { arrivalsOf, type Layout } from "@lobber/core/geometry";
import { isFields } from "@lobber/core/json";
import { type Character, SHEET_STATS } from "./gcs/character.js";
import { Ids, idOf } from "./ids.js";
import type { Drawing } from "./map/drawing.js";
import { checkCount } from "./map/drawing.js";

/**
 * The scene with these characters in it. Each takes the place of the figures that have its name,
 * or else is added on a free cell. `drawing` is the map that the scene was made from, if any.
 */
export function withCharacters(
  scene: Scene,
  characters: readonly Character[],
  drawing: Drawing | undefined,
): Scene {
  if (characters.length === 0) return scene;
  const { layout } = checkScene(scene);
  const figures = [...(listLetters(scene).figures ?? [])];
  const names = figures.map(({ id }, i) => idOf(drawing?.tokens[i]?.name ?? id));
  const arrivals = arrivalsOf(layout.actions);
  const ids = new Ids([...figures, ...arrivals].map(({ id }) => id));
  const cells = freeCells(layout, drawing?.centre ?? layout.figures[0]?.at ?? [0, 0]);

  for (const character of characters) {
    const { source, lostHp } = character;
    const name = idOf(character.name);
    const matches = names.flatMap((other, i) => (other === name ? i : []));
    for (const i of matches) {
      figures[i] = withSheet(figures[i] as SceneFigure, character);
      // A second sheet of the same name is somebody else.
      names[i] = "";
    }
    if (matches.length > 0) {
      source.note(`gave its stats to ${matches.map((i) => quote(figures[i]?.id)).join(", ")}.`);
    } else {
      const [id, at] = [ids.claim(name), cells.next().value];
      figures.push(withSheet({ id, at: [...at] }, character));
      checkCount(figures.length + arrivals.length, "figures", "the scene");
      source.note(`put ${quote(id)} at ${formatPoint(at)}; move it to where it stands.`);
    }
    if (lostHp > 0) source.note(`it has lost ${lostHp} HP, which every ruleset counts as damage.`);
  }
  return { ...scene, figures };
}

/** What a sheet does not speak of, such as a place or a reaction, stays as it was. */
export function withSheet(figure: SceneFigure, { stats, lostHp }: Character): SceneFigure {
  const before = isFields(figure.rules?.gurps) ? { ...figure.rules.gurps } : {};
  for (const stat of SHEET_STATS) delete before[stat];
  return {
    ...figure,
    ...(stats.throwing === undefined && { skill: "untrained" }),
    rules: { ...figure.rules, gurps: { ...structuredClone(stats), ...before } },
    ...(lostHp > 0 && { state: { ...figure.state, outcome: "wounded" as const, damage: lostHp } }),
  };
}

/** The free cells along a row, starting near a point. */
function* freeCells({ board, figures }: Layout, [x, y]: Point): Generator<Point, never> {
  const taken = new Set(figures.map(({ at }) => String(board.grid.cellAt(at))));
  const step = x > LIMITS.coordinate / 2 ? -1 : 1;
  const row = Math.max(1 - LIMITS.coordinate, Math.min(LIMITS.coordinate - 1, y));
  for (let column = Math.round(x); ; column += step) {
    const cell = board.grid.cellAt([column, row]);
    if (taken.has(String(cell)) || board.obstacleAt(cell) !== undefined) continue;
    taken.add(String(cell));
    yield cell;
  }
}

import {
  eventsOf,
  formatSigned,
  type GameEvent,
  LobberError,
  type Result,
  type Ruleset,
  resolve,
  type Scene,
  type SceneFigure,
} from "@lobber/core";
import { type FigureOdds, needs, type Odds } from "@lobber/odds";
import { diceToHit, hitsAndMisses } from "./card-throws.js";
import type { Card, CardBlast } from "./card-types.js";

/** In cells. A wide blast is tried at every cell only near its middle. */
const DISTANCES = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 30, 50, 100];
/** Enough plays of each blast to meet all of its usual rolls. */
const SEEDS = [..."abcdefgh"];
const VICTIM = "The target";

type BlastOnCard = Pick<Card, "grenade" | "blast" | "isDirect" | "notes" | "example">;

/** `scene` is a throw on open ground that the rules allow. `oddsOf` is told of every blast. */
export async function blastOf(
  scene: Scene,
  given: Ruleset,
  perCell: number,
  oddsOf: (scene: Scene, ruleset: Ruleset) => Promise<Odds>,
): Promise<BlastOnCard> {
  const [thrower, target] = scene.figures as [SceneFigure, SceneFigure];
  const [range] = target.at as [number, number];
  const ruleset = alwaysHitting(given, scene);
  const victimAt = (cells: number, more = {}): SceneFigure => ({
    ...target,
    ...more,
    id: VICTIM,
    at: [range + cells, 0],
  });
  const placed = (cells: number, more = {}): Scene => ({
    ...scene,
    figures: [thrower, victimAt(cells, more)],
    throw: { ...scene.throw, at: [range, 0], placed: true },
  });
  const struck = (cells: number, more = {}): Scene => ({
    ...scene,
    figures: [thrower, victimAt(cells, more), ...(cells > 0 ? [target] : [])],
    throw: { ...scene.throw, at: cells > 0 ? target.id : VICTIM },
  });
  const isDirect = unlessRefused(() => resolve(placed(0), ruleset, { seed: "a" })) === undefined;
  const sceneAt = isDirect ? struck : placed;

  const rows: (CardBlast & { plays: Result[] })[] = [];
  for (const cells of DISTANCES) {
    const odds = await oddsOf(sceneAt(cells), ruleset);
    const { out, outcome, damage, conditions } = odds.figures[VICTIM] as FigureOdds;
    const hurt = 1 - outcome.unharmed;
    if (hurt < 1e-9 && cells > 0) break;
    const played = (more = {}): Result[] =>
      SEEDS.map((seed) => resolve(sceneAt(cells, more), ruleset, { seed }));
    // A figure that dives changes the attack's numbers, so those are read from one that stays.
    const [plays, still] = [played(), played({ reacts: false })];
    const rolls = rollsIn([
      ...still.flatMap((play) => rollsAbout(play).filter(({ data }) => data.by !== VICTIM)),
      ...plays.flatMap((play) => rollsAbout(play).find(({ data }) => data.by === VICTIM) ?? []),
    ]);
    const distance = cells * perCell;
    rows.push({ distance, out, hurt, meanDamage: damage.mean, conditions, rolls, plays });
  }
  const thrown = resolve(scene, ruleset, { seed: "a" });
  const middle = rows[isDirect ? 0 : Math.floor(rows.length / 3)];
  const [steps] = (middle?.plays ?? [])
    .filter(({ figures }) => figures[VICTIM]?.outcome !== "unharmed")
    .map(stepsOf)
    .sort((a, b) => a.length - b.length);
  return {
    grenade: eventsOf(thrown, "throw")[0]?.data.grenade ?? "",
    blast: rows.map(({ plays: _, ...row }) => row),
    isDirect,
    notes: [...new Set(eventsOf(thrown, "fuse", "cloud").map(({ text }) => text))],
    ...(middle && steps && { example: { distance: middle.distance, steps } }),
  };
}

export function unlessRefused<V>(attempt: () => V): V | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof LobberError && error.kind === "refusal") return undefined;
    throw error;
  }
}

/** The same game, but that the scene's roll to hit is always just made. */
function alwaysHitting(ruleset: Ruleset, scene: Scene): Ruleset {
  const needed = needs(scene, ruleset);
  const [total] = hitsAndMisses(needed).hit;
  if (needed === undefined || total === undefined) return ruleset;
  return {
    ...ruleset,
    throw: (context) =>
      ruleset.throw(Object.assign(context, { dice: diceToHit(needed, total), log: undefined })),
  };
}

function rollsAbout(play: Result): GameEvent<"roll">[] {
  return eventsOf(play, "roll").filter(({ figure = VICTIM }) => figure === VICTIM);
}

function stepsOf(play: Result): string[] {
  const events = eventsOf(play, "roll", "note", "effect").filter(
    ({ type, figure }) => figure === VICTIM || (type === "roll" && figure === undefined),
  );
  const end = events.findIndex(({ type }) => type === "effect");
  return events.slice(0, end + 1).map(({ text }) => text);
}

/** Each roll once, in words. */
function rollsIn(events: readonly GameEvent<"roll">[]): CardBlast["rolls"] {
  return [...new Set(events.map(({ data }) => data.label))].map((label) => {
    const all = events.flatMap(({ data }) => (data.label === label ? [data] : []));
    const { dice, total, result, need } = all[0] as GameEvent<"roll">["data"];
    if (need) {
      const number = "atMost" in need ? `${need.atMost} or less` : `${need.atLeast} or more`;
      return { label, roll: `${number} on ${dice}` };
    }
    const isAdded = all.every((roll) => roll.result - roll.total === result - total);
    const change = isAdded ? formatSigned(result - total) : ` × ${result / total}`;
    return { label, roll: result === total ? dice : `${dice}${change}` };
  });
}

import {
  type FigureResult,
  formatCount,
  formatNumber,
  formatPoint,
  type Result,
  type Ruleset,
  samePoint,
} from "@lobber/core";
import type { Layout } from "@lobber/core/geometry";
import { own } from "@lobber/core/json";
import { lettered, lettersFor } from "../map/letters.js";
import { throwMap } from "../map/throw-map.js";
import type { Block, Page, Row } from "../page/page.js";
import { shorten } from "../terminal/text.js";
import { assumptionBlocks } from "./assumptions.js";
import { OUTCOME_TONES } from "./outcomes.js";
import { inOrder, titleOf } from "./scene.js";
import { stepsOf } from "./steps.js";

/** Every total that was rolled, as `--dice` takes them. */
export function diceOf(rolls: Result["rolls"]): string {
  return rolls.map(({ total }) => total).join(",");
}

/** The whole explanation. The first `told` events have been shown as the dice were asked for. */
export function throwPage(result: Result, ruleset: Ruleset, layout: Layout, told = 0): Page {
  return [
    ...(told === 0 ? titleOf(ruleset, result.scene) : []),
    ...storyOf(result, layout, told),
    ...assumptionBlocks(result.assumptions, ruleset.meta.id),
    ...repeatBlocks(result),
  ];
}

/** The steps, the map, and a line for each figure. */
export function storyOf(result: Result, layout: Layout, told = 0): Block[] {
  const figures = inOrder(result.figures, layout);
  const letters = lettersFor(figures.map(([id]) => id));
  const picture = throwMap(result, layout, letters);
  const starts = new Map(layout.figures.map((figure) => [figure.id, figure]));
  const movers = new Set(result.events.map(({ data }) => data.to !== undefined && data.who));
  const rows = figures.map(([id, figure]): Row => {
    const start = starts.get(id);
    const hasMoved = movers.has(id) && !(start && samePoint(start.at, figure.at));
    const changes = [
      ...(start && start.posture !== figure.posture ? [figure.posture] : []),
      ...(hasMoved ? [`now at ${formatPoint(figure.at)}`] : []),
    ];
    return [
      lettered(id, letters),
      { text: figure.team === id ? "" : figure.team, tone: "dim" },
      { text: figure.outcome, tone: OUTCOME_TONES[figure.outcome] },
      [...harmOf(id, figure, result), ...changes].join(", "),
    ];
  });
  return [
    ...stepsOf(result.events, told),
    ...(picture ? [{ picture }] : []),
    ...(rows.length > 0
      ? [{ heading: "Result" }, { names: ["figure", "team", "outcome"], rows, align: "l" }]
      : []),
  ];
}

/** A line for each landing and a line for each figure. */
export function briefPage(result: Result, layout: Layout): Page {
  const landings = result.detonations.map(({ at }) => `It goes off at ${formatPoint(at)}.`);
  const notes = [
    ...(result.seed === undefined ? [] : [`Seed: ${result.seed}`]),
    ...(result.assumptions.length > 0
      ? [formatCount(result.assumptions.length, "assumed rule")]
      : []),
  ];
  const last = landings.pop() ?? "Nothing has gone off.";
  const lines = [
    ...result.events.flatMap(({ type, text }) => (type === "skipped" ? text : [])),
    ...landings,
    notes.length > 0 ? `${last} (${notes.join("; ")})` : last,
    ...inOrder(result.figures, layout).map(
      ([id, figure]) =>
        `${shorten(id, 30)}: ${[figure.outcome, ...harmOf(id, figure, result)].join(", ")}`,
    ),
  ];
  return [{ outline: lines.map((text) => ({ text })) }];
}

function harmOf(id: string, figure: FigureResult, { state }: Result): string[] {
  const { damage, conditions, details = {} } = figure;
  // A removed figure has no final state, nor has any in a result of 0.1.0.
  const present = state && own(state.figures, id)?.conditions.map(({ name }) => name);
  const hasEnded = (name: string): boolean => present !== undefined && !present.includes(name);
  const detailed = (name: string): string =>
    Object.hasOwn(details, name) ? `${name} (${details[name]?.join(", ")})` : name;
  return [
    ...(damage > 0 ? [`${formatNumber(damage)} damage`] : []),
    ...conditions.filter((name) => !hasEnded(name)).map(detailed),
    ...conditions.filter(hasEnded).map((name) => `was ${name}`),
  ];
}

function repeatBlocks({ seed, rolls }: Result): Block[] {
  const isAllOurs = rolls.every(({ faces }) => faces !== undefined);
  const lines = [
    ...(isAllOurs ? [] : [`Dice: ${diceOf(rolls)}`]),
    ...(seed === undefined ? [] : [`Seed: ${seed}`]),
  ];
  return lines.length > 0 ? [{ outline: lines.map((text) => ({ text, tone: "dim" })) }] : [];
}

import { eventsOf, formatCount, formatPoint, type Result, samePoint } from "@lobber/core";
import { type ShortAnswer, shortAnswer, workingOf } from "@lobber/quick";
import { lettered, lettersFor } from "../map/letters.js";
import { throwMap } from "../map/throw-map.js";
import type { Block, Item, Page, Row } from "../page/page.js";
import { shorten } from "../terminal/text.js";
import { assumptionBlocks } from "./assumptions.js";
import { OUTCOME_TONES } from "./outcomes.js";
import { inOrder, type Setting, titleOf } from "./scene.js";
import { stepsOf } from "./steps.js";

const LINE_TONES = { roll: "bold", fell: undefined, warning: "yellow" } as const;

/** Every total that was rolled, as `--dice` takes them. */
export function diceOf(rolls: Result["rolls"]): string {
  return rolls.map(({ total, faces, each }) => (each ? faces?.join("+") : total)).join(",");
}

/** The whole explanation. The first `told` events have been shown as the dice were asked for. */
export function throwPage(result: Result, setting: Setting, told = 0): Page {
  const { ruleset } = setting;
  return [
    ...(told === 0 ? titleOf(ruleset, result.scene) : []),
    ...storyOf(result, setting, told),
    ...eventsOf(result, "note").flatMap(({ text, data }) =>
      data.advice ? { text, tone: "dim" as const } : [],
    ),
    ...assumptionBlocks(result.assumptions, ruleset.meta.id),
    ...repeatBlocks(result),
  ];
}

/** The steps, any map, and a line for each figure. */
function storyOf(result: Result, setting: Setting, told: number): Block[] {
  const { ruleset, checked, isOpenGround } = setting;
  const { layout } = checked;
  const figures = inOrder(result.figures, layout);
  const letters = lettersFor(isOpenGround ? [] : figures.map(([id]) => id));
  const picture = isOpenGround ? undefined : throwMap(result, layout, letters);
  const harms = new Map(answerOf(result, setting).figures.map(({ id, harm }) => [id, harm]));
  const starts = new Map(layout.figures.map((figure) => [figure.id, figure]));
  const movers = new Set(result.events.map(({ data }) => data.to !== undefined && data.who));
  const rows = figures.map(([id, figure]): Row => {
    const start = starts.get(id);
    const hasMoved = movers.has(id) && !(start && samePoint(start.at, figure.at));
    const changes = [
      ...(start && start.posture !== figure.posture ? [figure.posture] : []),
      ...(hasMoved && !isOpenGround ? [`now at ${formatPoint(figure.at)}`] : []),
    ];
    return [
      lettered(id, letters),
      { text: figure.team === id ? "" : figure.team, tone: "dim" },
      { text: figure.outcome, tone: OUTCOME_TONES[figure.outcome] },
      [...(harms.get(id) ?? []), ...changes].join(", "),
    ];
  });
  return [
    ...stepsOf(isOpenGround ? workingOf(result, ruleset) : result.events, told),
    ...(picture ? [{ picture }] : []),
    ...(rows.length > 0
      ? [{ heading: "Result" }, { names: ["figure", "team", "outcome"], rows, align: "l" }]
      : []),
  ];
}

function answerOf(result: Result, { ruleset, isOpenGround }: Setting): ShortAnswer {
  return shortAnswer(result, ruleset, { openGround: isOpenGround });
}

/** The roll and how it went, where it fell, and a line for each figure. */
export function briefPage(result: Result, setting: Setting): Page {
  const { lines, figures, assumptions } = answerOf(result, setting);
  const notes = [
    ...(result.seed === undefined ? [] : [`Seed: ${result.seed}`]),
    ...(assumptions.length > 0 ? [formatCount(assumptions.length, "assumed rule")] : []),
  ];
  const byId = Object.fromEntries(figures.map((figure) => [figure.id, figure]));
  const outline: Item[] = [
    ...lines.map(({ type, text }): Item => ({ text, tone: LINE_TONES[type] })),
    ...inOrder(byId, setting.checked.layout).map(([id, { outcome, harm }]) => ({
      text: `${shorten(id, 30)}: ${[outcome, ...harm].join(", ")}`,
    })),
    ...(notes.length > 0 ? [{ text: `(${notes.join("; ")})`, tone: "dim" as const }] : []),
  ];
  return [{ outline }];
}

function repeatBlocks({ seed, rolls }: Result): Block[] {
  // Only a roll that was typed has no faces, unless it was typed die by die.
  const isAllOurs = rolls.every(({ faces, each }) => faces !== undefined && !each);
  const lines = [
    ...(isAllOurs ? [] : [`Dice: ${diceOf(rolls)}`]),
    ...(seed === undefined ? [] : [`Seed: ${seed}`]),
  ];
  return lines.length > 0 ? [{ outline: lines.map((text) => ({ text, tone: "dim" })) }] : [];
}

import {
  type Assumption,
  eventsOf,
  formatCount,
  formatNumber,
  type GameEvent,
  type Outcome,
  type Result,
  type Ruleset,
} from "@lobber/core";
import { own } from "@lobber/core/json";
import { type Needs, needs } from "@lobber/odds";
import { workingOf } from "./working.js";

/** What a table needs to hear of a result, and no more. */
export interface ShortAnswer {
  /** Each roll to hit and how it went, where the grenade fell, and anything to look at. In order. */
  readonly lines: readonly AnswerLine[];
  readonly figures: readonly FigureLine[];
  readonly assumptions: readonly Assumption[];
  /** All of it, as lines of plain text. */
  readonly text: string;
}

export interface AnswerLine {
  readonly type: "roll" | "fell" | "warning";
  readonly text: string;
}

export interface FigureLine {
  readonly id: string;
  readonly outcome: Outcome;
  /** "7 damage", "stunned", "was burning". */
  readonly harm: readonly string[];
  /** "t1: wounded, 7 damage, stunned". */
  readonly text: string;
}

export interface AnswerOptions {
  /** False gives places as coordinates, for a scene with a map. By default they are in words. */
  readonly openGround?: boolean | undefined;
}

export function shortAnswer(
  result: Result,
  ruleset: Ruleset,
  { openGround = true }: AnswerOptions = {},
): ShortAnswer {
  const events = eventsOf({ events: openGround ? workingOf(result, ruleset) : result.events });
  // Only the opening throw is known to be made with the scene as it was written.
  let toHit = events[0]?.type === "throw" ? needs(result.scene, ruleset) : undefined;
  let thrower: string | undefined;
  const lines: AnswerLine[] = [];
  for (const event of events) {
    const { type, text } = event;
    if (type === "throw") thrower = event.figure;
    if (type === "flight") [thrower, toHit] = [undefined, undefined];
    if (event.type === "roll" && thrower !== undefined) {
      const found = event.data.label === toHit?.label ? toHit : undefined;
      if (found || event.data.need) lines.push({ type: "roll", text: rollLine(event, found) });
    }
    if (type === (openGround ? "flight" : "detonation")) lines.push({ type: "fell", text });
    if (type === "dud") lines.push({ type: "fell", text });
    if (type === "warning" || type === "skipped") lines.push({ type: "warning", text });
  }
  if (result.detonations.length + eventsOf(result, "dud").length === 0)
    lines.push({ type: "fell", text: "Nothing has gone off." });

  const figures = Object.entries(result.figures).map(([id, { outcome }]) => {
    const harm = harmOf(id, result);
    return { id, outcome, harm, text: `${id}: ${[outcome, ...harm].join(", ")}` };
  });
  const { assumptions } = result;
  const mark =
    assumptions.length > 0 ? [`(${formatCount(assumptions.length, "assumed rule")})`] : [];
  const text = [...[...lines, ...figures].map((line) => line.text), ...mark].join("\n");
  return { lines, figures, assumptions, text };
}

/** "Throw needs 11 or less on 3d6. mira rolls 13: misses by 2." */
function rollLine({ data, figure }: GameEvent<"roll">, found: Needs | undefined): string {
  const { atMost, atLeast = 0 }: Partial<Record<"atMost" | "atLeast", number | undefined>> =
    found ?? data.need ?? {};
  const wanted = `${formatNumber(atMost ?? atLeast)} or ${atMost === undefined ? "more" : "less"}`;
  const rolled = formatNumber(found ? data.total : data.result);
  const verdict = data.verdict === undefined ? "" : `: ${data.verdict}`;
  return `${data.label}: ${figure} needs ${wanted} on ${data.dice}, and rolls ${rolled}${verdict}.`;
}

function harmOf(id: string, { figures, state }: Result): string[] {
  const { damage = 0, conditions = [], details } = own(figures, id) ?? {};
  // A removed figure has no final state, nor has any in a result of 0.1.0.
  const present = state && own(state.figures, id)?.conditions.map(({ name }) => name);
  const hasEnded = (name: string): boolean => present !== undefined && !present.includes(name);
  const detailed = (name: string): string =>
    own(details, name) ? `${name} (${own(details, name)?.join(", ")})` : name;
  return [
    ...(damage > 0 ? [`${formatNumber(damage)} damage`] : []),
    ...conditions.filter((name) => !hasEnded(name)).map(detailed),
    ...conditions.filter(hasEnded).map((name) => `was ${name}`),
  ];
}

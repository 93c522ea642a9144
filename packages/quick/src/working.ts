import {
  direction,
  distance,
  type EventData,
  eventsOf,
  formatLength,
  type GameEvent,
  type LogEvent,
  type Point,
  type Result,
  type Ruleset,
  samePoint,
} from "@lobber/core";
import { unitOf } from "./scale.js";

/** A result's events with each place in words, as the thrower sees it, and no coordinates. */
export function workingOf(
  result: Pick<Result, "events" | "scene">,
  ruleset: Ruleset,
): readonly LogEvent[] {
  const ruler = unitOf(ruleset, result.scene);
  const { unit, square } = ruleset.meta.measure ?? {};
  const countsSquares = unit === "square" || square !== undefined;
  const length = (cells: number): string => formatLength(Math.abs(cells) * ruler.perCell, ruler);
  let thrown: EventData["throw"] | undefined;

  /** "2 yd short, and to the left". On squares each way has its own count. */
  function offTarget(aim: Point, at: Point): string {
    const [x, y] = direction(thrown?.from ?? aim, thrown?.aim ?? aim);
    const [dx, dy] = [at[0] - aim[0], at[1] - aim[1]];
    const [along, across, whole] = [dx * x + dy * y, dy * x - dx * y, distance(aim, at)];
    const ways = [
      { cells: along, word: along < 0 ? "short" : "long" },
      { cells: across, word: across < 0 ? "to the left" : "to the right" },
    ].filter(({ cells }) => Math.abs(cells) > (countsSquares ? 0.01 : whole / 4));
    if (!countsSquares) return `${length(whole)} ${ways.map(({ word }) => word).join(", and ")}`;
    return ways.map(({ cells, word }) => `${length(cells)} ${word}`).join(", and ");
  }

  function inWords(event: GameEvent): string {
    switch (event.type) {
      case "throw": {
        thrown = event.data;
        const { grenade, from, aim, placed, back } = thrown;
        if (placed) return `A grenade (${grenade}) is placed.`;
        const act = back ? "throws it back" : `throws a grenade (${grenade})`;
        return `${event.figure} ${act}, ${length(distance(from, aim))}.`;
      }
      case "flight": {
        const { aim, at } = event.data;
        return samePoint(at, aim)
          ? "It lands on the aim point."
          : `It lands ${offTarget(aim, at)}.`;
      }
      case "detonation":
        return "It goes off.";
      default:
        return event.text;
    }
  }
  return eventsOf(result).map((event) => ({ ...event, text: inWords(event) }));
}

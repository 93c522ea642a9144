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
  type Scene,
  samePoint,
} from "@lobber/core";
import { unitOf } from "./scale.js";

export interface PlacesInWords {
  /** So many cells, in the game's own unit. */
  length(cells: number): string;
  /** Where `at` is from `aim`, for a thrower at `from`: "2 yd short, and to the left". */
  offTarget(from: Point, aim: Point, at: Point): string;
}

export function placesInWords(ruleset: Ruleset, scene: Scene): PlacesInWords {
  const ruler = unitOf(ruleset, scene);
  const { unit, square } = ruleset.meta.measure ?? {};
  const countsSquares = unit === "square" || square !== undefined;
  const length = (cells: number): string => formatLength(Math.abs(cells) * ruler.perCell, ruler);
  function offTarget(from: Point, aim: Point, at: Point): string {
    const [x, y] = direction(from, aim);
    const [dx, dy] = [at[0] - aim[0], at[1] - aim[1]];
    const [along, across, whole] = [dx * x + dy * y, dy * x - dx * y, distance(aim, at)];
    if (whole < 0.02) return "on the aim point";
    const ways = [
      { cells: along, word: along < 0 ? "short" : "long" },
      { cells: across, word: across < 0 ? "to the left" : "to the right" },
    ].filter(({ cells }) => Math.abs(cells) > (countsSquares ? 0.01 : whole / 4));
    if (!countsSquares) return `${length(whole)} ${ways.map(({ word }) => word).join(", and ")}`;
    // On squares each way has its own count.
    return ways.map(({ cells, word }) => `${length(cells)} ${word}`).join(", and ");
  }
  return { length, offTarget };
}

/** A result's events with each place in words, as the thrower sees it, and no coordinates. */
export function workingOf(
  result: Pick<Result, "events" | "scene">,
  ruleset: Ruleset,
): readonly LogEvent[] {
  const { length, offTarget } = placesInWords(ruleset, result.scene);
  let thrown: EventData["throw"] | undefined;

  function inWords(event: GameEvent): string {
    switch (event.type) {
      case "throw": {
        thrown = event.data;
        const { grenade, from, aim, placed, back, elevation } = thrown;
        if (placed) return `A grenade (${grenade}) is placed.`;
        const act = back ? "throws it back" : `throws a grenade (${grenade})`;
        return `${event.figure} ${act}, ${length(distance(from, aim))}${elevation ? ` off and ${length(elevation)} up` : ""}.`;
      }
      case "flight": {
        const { aim, at } = event.data;
        const isAloft = (event.data.elevation ?? 0) > 0;
        return `It ${isAloft ? "arrives" : "lands"} ${offTarget(thrown?.from ?? aim, aim, at)}.`;
      }
      case "detonation":
        return event.data.elevation
          ? `It bursts ${length(event.data.elevation)} up.`
          : "It goes off.";
      case "move": {
        const { who, from, to, verb, posture } = event.data;
        const way = samePoint(from, to) ? "where it is" : length(distance(from, to));
        return verb ? `${who} ${verb} ${way}, ${posture}.` : event.text;
      }
      default:
        return event.text;
    }
  }
  return eventsOf(result).map((event) => ({ ...event, text: inWords(event) }));
}

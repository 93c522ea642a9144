import type { DiceSpec } from "../dice/notation.js";
import type { Roll } from "../dice/roll.js";
import { resultOf } from "../dice/total.js";
import { describeNeed, describeRoll } from "../dice/wording.js";
import type { Point } from "../geometry/point.js";
import type { Log, Need } from "../ruleset/log.js";
import type { EventData, GameEvent, LogEvent } from "./events.js";

export class EventLog implements Log {
  readonly events: LogEvent[] = [];
  figure: string | undefined;
  /** Who threw the grenade that is being resolved. */
  private thrower: string | undefined;
  private isThrowers = false;
  private need: { readonly need: Need; readonly ref: string | undefined } | undefined;
  private heading: GameEvent | undefined;
  private lastRoll = -1;
  private waypoints: Point[] = [];

  /** Who really makes the next roll. Nobody makes those of a placed grenade. */
  get roller(): string | undefined {
    return this.isThrowers || this.figure === undefined ? this.thrower : this.figure;
  }

  /** The sentence that states what the next roll must make. */
  get pendingNeed(): string | undefined {
    return this.need && describeNeed(this.need.need);
  }

  add<T extends keyof EventData>(type: T, text: string, data: EventData[T], ref?: string): void {
    if (this.heading) this.events.push(this.heading);
    this.heading = undefined;
    const { figure } = this;
    this.events.push({
      type,
      text: String(text),
      ...(figure === undefined ? {} : { figure }),
      ...(ref ? { ref } : {}),
      data,
    });
  }

  /** Adds an event only if another follows before the next heading, so quiet rounds leave no trace. */
  headWith(event: GameEvent | undefined): void {
    this.heading = event;
  }

  rolled(roll: Roll, spec: DiceSpec): void {
    const { figure: _, ...data } = roll;
    const result = resultOf(spec, roll.total);
    const needs = this.need ? ` ${describeNeed(this.need.need, true)}.` : "";
    const text = `${roll.label}.${needs} ${describeRoll(spec, roll)}.`;
    this.add(
      "roll",
      text,
      { ...data, result, ...(this.need && { need: this.need.need }) },
      this.need?.ref,
    );
    this.need = undefined;
    this.isThrowers = false;
    this.lastRoll = this.events.length - 1;
  }

  /** The rules asked for a flat number, such as "damage: 5", in place of a roll. */
  rolledNothing(): void {
    this.isThrowers = false;
  }

  byThrower(): void {
    this.isThrowers = true;
  }

  needs(need: Need, ref?: string): void {
    this.need = { need, ref };
  }

  verdict(text: string, ref?: string): void {
    const roll = this.events[this.lastRoll];
    // A flat number such as "damage: 5" rolls nothing, so there may be no sentence to complete.
    if (roll === undefined) this.note(`${text.charAt(0).toUpperCase()}${text.slice(1)}.`, ref);
    else
      this.events[this.lastRoll] = {
        ...roll,
        text: `${roll.text.slice(0, -1)}: ${text}.`,
        ...(ref ? { ref } : {}),
        data: { ...roll.data, verdict: text },
      };
    this.lastRoll = -1;
  }

  note(text: string, ref?: string): void {
    this.add("note", text, {}, ref);
  }

  advise(text: string): void {
    this.add("note", text, { advice: true });
  }

  warn(text: string, ref?: string): void {
    this.add("warning", text, {}, ref);
  }

  /** What follows is about no one figure, and about the grenade that this one threw. */
  resolving(thrower: string | undefined): void {
    this.thrower = thrower;
    this.about(undefined);
  }

  about(figure: string | undefined): void {
    this.figure = figure;
    this.isThrowers = false;
    this.need = undefined;
    this.lastRoll = -1;
  }

  via(point: Point): void {
    this.waypoints.push(point);
  }

  takeWaypoints(): Point[] {
    return this.waypoints.splice(0);
  }
}

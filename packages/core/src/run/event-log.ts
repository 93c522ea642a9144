import type { DiceSpec } from "../dice/notation.js";
import type { Roll } from "../dice/table-dice.js";
import { resultOf } from "../dice/total.js";
import { describeRoll } from "../dice/wording.js";
import { formatNumber, formatSigned } from "../format.js";
import type { Point } from "../geometry/point.js";
import type { Log, Modifier, Need } from "../ruleset/log.js";

/** One step of the explanation. A reader that does not know its `type` can still show its `text`. */
export interface LogEvent {
  readonly type: string;
  readonly text: string;
  readonly figure?: string;
  /** The rule's page or heading in its source. */
  readonly ref?: string;
  readonly data: Readonly<Record<string, unknown>>;
}

export class EventLog implements Log {
  readonly events: LogEvent[] = [];
  figure: string | undefined;
  private need: { readonly need: Need; readonly ref: string | undefined } | undefined;
  private heading: LogEvent | undefined;
  private lastRoll = -1;
  private waypoints: Point[] = [];

  /** The sentence that states what the next roll must make. */
  get pendingNeed(): string | undefined {
    if (this.need === undefined) return undefined;
    const { need } = this.need;
    const target =
      "atMost" in need
        ? `${formatNumber(need.atMost)} or less`
        : `${formatNumber(need.atLeast)} or more`;
    return `Needs ${target}${need.from?.length ? ` (${describeParts(need.from)})` : ""}`;
  }

  add(type: string, text: string, data: LogEvent["data"] = {}, ref?: string): void {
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
  headWith(event: LogEvent | undefined): void {
    this.heading = event;
  }

  rolled(roll: Roll, spec: DiceSpec): void {
    const { figure: _, ...data } = roll;
    const result = resultOf(spec, roll.total);
    const needs = this.pendingNeed === undefined ? "" : ` ${this.pendingNeed}.`;
    const text = `${roll.label}.${needs} ${describeRoll(spec, roll)}.`;
    this.add(
      "roll",
      text,
      { ...data, result, ...(this.need && { need: this.need.need }) },
      this.need?.ref,
    );
    this.need = undefined;
    this.lastRoll = this.events.length - 1;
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
      };
    this.lastRoll = -1;
  }

  note(text: string, ref?: string): void {
    this.add("note", text, {}, ref);
  }

  warn(text: string, ref?: string): void {
    this.add("warning", text, {}, ref);
  }

  about(figure: string | undefined): void {
    this.figure = figure;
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

function describeParts([base, ...modifiers]: readonly Modifier[]): string {
  const changes = modifiers
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => `${formatSigned(value)} ${label}`);
  return [`${base?.label} ${formatNumber(base?.value ?? 0)}`, ...changes].join(", ");
}

import { badInput, Interruption, quote } from "../errors.js";
import { formatCount } from "../format.js";
import type { EventLog } from "../result/event-log.js";
import type { LogEvent } from "../result/events.js";
import { DirectDice } from "./dice.js";
import { type DiceSpec, parseDice } from "./notation.js";
import { type Random, rollDie } from "./random.js";
import type { Roll } from "./roll.js";
import { canTotal, resultOf, totalOf, totalOfFaces, totalRange } from "./total.js";
import { describeRange } from "./wording.js";

/** A player's total, or each die; `roll`, to have Lobber make this one roll; or `auto`, for all the rest. */
export type DiceEntry = number | readonly number[] | "roll" | "auto";

/** A roll that the rules ask for. */
export interface RollRequest extends Pick<Roll, "label" | "figure" | "by" | "dice"> {
  readonly lowest: number;
  /** `Infinity` for dice that explode. */
  readonly highest: number;
  /** "Needs 10 or less (Throwing 12, ...)", where there is a number to make. */
  readonly need?: string;
  /** The rules read these dice in several ways, so the answer is a list with every die. */
  readonly each?: true;
}

/**
 * The dice given do not answer a roll: there are too few (`missing-roll`), or one cannot be
 * (`impossible-roll`). To play with real dice, ask for `request`, and run again with the answer.
 */
export class RollNeeded extends Interruption {
  constructor(
    code: "missing-roll" | "impossible-roll",
    message: string,
    readonly request: RollRequest,
    /** The rolls and the events that came before it. */
    readonly rolls: readonly Roll[],
    readonly events: readonly LogEvent[],
  ) {
    super("input", code, message);
  }
}

type Fall = Pick<Roll, "total" | "faces">;

/** The dice of a played throw: those that were typed or saved, then Lobber's own if allowed. */
export class TableDice extends DirectDice {
  readonly rolls: Roll[] = [];
  /** How many entries of the script have been used. */
  private used = 0;
  /** The dice on the table, if Lobber rolled them. A pool's second reading looks at them again. */
  private lying: readonly number[] = [];

  constructor(
    private readonly log: EventLog,
    private readonly script: readonly (DiceEntry | Roll)[],
    private readonly random: Random,
    /** Whether the script answers a figure's roll, once so many entries are used. If not, Lobber rolls. */
    private readonly answers: (by: string | undefined, used: number) => boolean,
  ) {
    super(log);
    if (script.slice(0, -1).includes("auto")) {
      throw badInput("bad-dice", '"auto" rolls all the rest, so it must come last among the dice');
    }
  }

  /** Refuses dice that no roll asked for. */
  finish(): void {
    const left = this.script.slice(this.used).filter((entry) => entry !== "auto");
    if (left.length === 0) return;
    const values = left.map((entry) => (isRoll(entry) ? entry.total : [entry].flat().join("+")));
    const made = formatCount(this.rolls.length, "roll");
    throw badInput(
      "leftover-rolls",
      `too many dice: this took ${made}, which leaves ${values.join(", ")}`,
    );
  }

  protected result(label: string, notation: string): number {
    const spec = parseDice(notation);
    if (spec.count === 0) {
      this.log.rolledNothing();
      return resultOf(spec, 0);
    }
    return resultOf(spec, this.make(label, spec, false).total);
  }

  handful(label: string, notation: string): readonly number[] {
    return this.make(label, parseDice(notation), true).faces ?? [];
  }

  private make(label: string, spec: DiceSpec, each: boolean): Roll {
    this.countRoll(label);
    const { figure, roller: by } = this.log;
    const asked = {
      label,
      ...(figure !== undefined && { figure }),
      ...(by !== undefined && { by }),
      dice: spec.dice,
    };
    const roll: Roll = { ...asked, ...this.answer(asked, spec, each), ...(each && { each }) };
    this.rolls.push(roll);
    this.log.rolled(roll, spec);
    return roll;
  }

  private answer(asked: Omit<Roll, "total">, spec: DiceSpec, each: boolean): Fall {
    if (spec.rereads) {
      const faces = this.lying.filter((face) => spec.faces.includes(face));
      const total = totalOfFaces(spec, faces);
      if (total !== undefined) return { total, faces };
    }
    this.lying = [];
    if (!this.answers(asked.by, this.used)) return this.rollOwn(spec);
    const number = ++this.used;
    const entry = this.script[number - 1] ?? (this.script.at(-1) === "auto" ? "auto" : undefined);
    if (entry === "auto" || entry === "roll") return this.rollOwn(spec);
    const { total, faces }: Partial<Fall> = entry === undefined ? {} : fallOf(entry, spec, each);
    if (total !== undefined) {
      if (faces === undefined && !each && canTotal(spec, total)) return { total };
      if (faces !== undefined && totalOfFaces(spec, faces) === total) return { total, faces };
    }

    const [lowest, highest] = totalRange(spec);
    const need = this.log.pendingNeed;
    const request = { ...asked, lowest, highest, ...(need && { need }), ...(each && { each }) };
    const what = `${asked.label}${asked.figure === undefined ? "" : ` for ${asked.figure}`}`;
    const roll = `roll ${number} is ${what} (${spec.dice}, ${describeRange(request)})`;
    const shown = each
      ? faces?.join("+")
      : `${quote(total)}${faces ? ` from ${faces.join(", ")}` : ""}`;
    const [code, message] =
      total === undefined
        ? (["missing-roll", `too few dice: ${roll}. Add it, or end the list with "auto"`] as const)
        : ([
            "impossible-roll",
            `${roll}, which cannot ${each ? "show" : "come to"} ${shown}`,
          ] as const);
    throw new RollNeeded(code, message, request, this.rolls, this.log.events);
  }

  private rollOwn(spec: DiceSpec): Fall {
    const faces: number[] = [];
    const total = totalOf(spec, (sides) => {
      const face = rollDie(sides, this.random);
      faces.push(face);
      return face;
    });
    this.lying = faces;
    return { total, faces };
  }
}

function isRoll(entry: DiceEntry | Roll): entry is Roll {
  return typeof entry === "object" && !Array.isArray(entry);
}

/** Several numbers are added up, unless the rules want each die. */
function fallOf(entry: Roll | number | readonly number[], spec: DiceSpec, each: boolean): Fall {
  if (isRoll(entry)) return entry;
  const faces = [entry].flat();
  const sum = faces.reduce((total, face) => total + face, 0);
  if (each) return { total: totalOfFaces(spec, faces) ?? sum, faces };
  return { total: sum === 10 && isZeroToNine(spec) ? 0 : sum };
}

/** Players read the 0 of a ten-sided die as 10. */
function isZeroToNine({ count, faces, terms }: DiceSpec): boolean {
  const isOneDie = count === 1 && terms.length === 1 && terms[0]?.explodesOn === undefined;
  return isOneDie && faces.length === 10 && faces.every((face, i) => face === i);
}

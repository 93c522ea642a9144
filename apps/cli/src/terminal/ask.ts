import {
  type DiceEntry,
  formatNumber,
  LobberError,
  type LogEvent,
  Refused,
  type Result,
  type Roll,
  RollNeeded,
  type RollRequest,
} from "@lobber/core";
import { describeRange, describeRequest, readTotal } from "@lobber/core/dice";
import { badInput } from "@lobber/core/files";
import { followedBy, Stopped } from "../errors.js";
import { asText } from "../page/as-text.js";
import type { Page } from "../page/page.js";
import { stepsOf } from "../views/steps.js";
import { Answers } from "./answers.js";
import { stderr } from "./streams.js";

const HOW =
  "Type each total, or each die: 3+4+5. Enter rolls it for you, auto rolls the rest, undo goes back.";

const say = (page: Page): void => stderr.write(asText(page, stderr.hasColour));
const complain = (text: string): void => say([{ text, tone: "yellow" }]);

/** Plays with real dice: runs until a roll is missing, asks for it, and runs again with one more answer. */
export class Asking {
  /** How many events have been shown on the way. */
  told = 0;
  private readonly entries: DiceEntry[];
  private readonly answers = new Answers();
  /** The rolls that had been made when it last stopped to ask. */
  private rolls: readonly Roll[] = [];
  private hasBegun = false;

  constructor(given: readonly DiceEntry[]) {
    this.entries = [...given];
  }

  async play<V extends { readonly result: Result }>(
    run: (dice: readonly DiceEntry[]) => V,
  ): Promise<V> {
    try {
      for (;;) {
        const stop = this.runOn(run);
        const isOver = !(stop instanceof RollNeeded);
        const answer = isOver ? await this.lastWord(stop.result) : await this.ask(stop);
        if (answer === "undo") this.entries.pop();
        else if (isOver) return stop;
        else this.entries.push(answer as DiceEntry);
      }
    } finally {
      this.answers.close();
    }
  }

  private runOn<V>(run: (dice: readonly DiceEntry[]) => V): V | RollNeeded {
    try {
      return run(this.entries);
    } catch (error) {
      if (error instanceof RollNeeded) return error;
      // A refusal has its own list of rolls. Any other failure must not cost them either.
      if (!this.hasBegun || error instanceof Refused) throw error;
      const last = this.entries.at(-1);
      throw followedBy(error, this.wayOn(typeof last === "number" ? [last] : []));
    }
  }

  private wayOn(more: readonly number[] = []): string {
    const totals = this.rolls.map(({ total }) => total);
    return `To go on from here: --dice ${[...totals, ...more, "ask"].join(",")}`;
  }

  /** Tells what has happened since the last answer, or what has been taken back. */
  private catchUp(rolls: readonly Roll[], events: readonly LogEvent[]): void {
    if (!this.hasBegun) say([{ text: HOW, tone: "dim" }]);
    const undone = this.rolls[rolls.length];
    if (undone)
      say([{ text: `Took back ${undone.label}: ${formatNumber(undone.total)}.`, tone: "dim" }]);
    if (events.length > this.told) say(stepsOf(events, this.told));
    this.hasBegun = true;
    this.rolls = rolls;
    this.told = events.length;
  }

  private async ask({ code, request, rolls, events }: RollNeeded): Promise<DiceEntry | "undo"> {
    this.catchUp(rolls, events);
    if (code === "impossible-roll") {
      // The answer to take back is the last one, unless the error came partway through `--dice`.
      const [total] = this.entries.splice(Math.min(rolls.length, this.entries.length - 1));
      complain(`${request.dice} cannot come to ${total}.`);
    }
    stderr.write("\n");
    const need = request.need ? ` ${request.need}.` : "";
    say([{ text: `${describeRequest(request)}.${need}`, tone: "bold" }]);
    for (;;) {
      const line = await this.answers.next(`${describeRange(request)} > `);
      if (line === undefined) throw this.stopped();
      const answer = this.read(line, request);
      if (answer !== undefined) return answer;
    }
  }

  private read(line: string, request: RollRequest): DiceEntry | "undo" | undefined {
    const word = line.trim().toLowerCase();
    if (word === "" || word === "roll") return "roll";
    if (word === "auto" || (word === "undo" && this.entries.length > 0)) return word;
    try {
      if (word !== "undo") return readTotal(line, request);
      complain("There is nothing to undo.");
    } catch (error) {
      if (!(error instanceof LobberError)) throw error;
      complain(`${error.message}.`);
    }
    return undefined;
  }

  /** Gives the last roll the same chance to be taken back as the others had. */
  private async lastWord({ rolls, events }: Result): Promise<"undo" | "done"> {
    if (!this.hasBegun || this.entries.at(-1) === "auto") return "done";
    if (!this.answers.areTyped) {
      // A program that pipes in its answers does not expect to be waited for.
      if ((await this.answers.sent())?.trim().toLowerCase() !== "undo") return "done";
      this.catchUp(rolls, events);
      return "undo";
    }
    this.catchUp(rolls, events);
    stderr.write("\n");
    for (;;) {
      const line = await this.answers.next("No more rolls. Enter to finish, or undo > ");
      if (this.answers.isInterrupted) throw this.stopped();
      const word = line?.trim().toLowerCase();
      if (word === "undo") return word;
      if (!word || word === "auto") return "done";
    }
  }

  private stopped(): LobberError {
    return this.answers.isInterrupted
      ? new Stopped(`stopped. ${this.wayOn()}`)
      : badInput("missing-roll", `the input ended before the dice did. ${this.wayOn()}`);
  }
}

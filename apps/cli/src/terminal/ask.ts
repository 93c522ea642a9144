import { createInterface } from "node:readline";
import { type DiceEntry, formatNumber, RollNeeded, type RollRequest } from "@lobber/core";
import { badInput, quote, readNumber } from "@lobber/core/internal";
import { Stopped } from "../errors.js";
import { asText } from "../page/as-text.js";
import type { Page } from "../page/page.js";
import { stepsOf } from "../views/steps.js";
import { diceOf } from "../views/throw.js";
import { stderr } from "./streams.js";
import { harmless } from "./text.js";

const HOW = "Type each roll's total. Enter rolls it for you, auto rolls the rest, undo goes back.";

const say = (page: Page): void => stderr.write(asText(page, stderr.hasColour));

/**
 * Plays with real dice: runs until a roll is missing, asks for it, and runs again with one more
 * answer. It also gives how many events it has shown on the way.
 */
export async function askForDice<V>(
  play: (dice: readonly DiceEntry[]) => V,
  given: readonly DiceEntry[],
): Promise<{ played: V; told: number }> {
  const entries = [...given];
  const answers = new Answers();
  let told = 0;
  let asked = 0;
  try {
    for (;;) {
      let needed: RollNeeded;
      try {
        return { played: play(entries), told };
      } catch (error) {
        if (!(error instanceof RollNeeded)) throw asked > 0 ? withDice(error, entries) : error;
        needed = error;
      }
      const { request, rolls, events } = needed;
      if (asked++ === 0) say([{ text: HOW, tone: "dim" }]);
      if (needed.code === "impossible-roll")
        complain(`${request.dice} cannot come to ${entries.splice(rolls.length)[0]}.`);
      if (events.length > told) say(stepsOf(events, told));
      told = events.length;

      const answer = await answerTo(request, answers, entries.length > 0);
      if (answer === "undo") {
        entries.pop();
        say([{ text: `Took back ${rolls.at(-1)?.label}: ${rolls.at(-1)?.total}.`, tone: "dim" }]);
        told = events.findLastIndex(({ type }) => type === "roll");
      } else if (answer !== undefined) entries.push(answer);
      else {
        const wayOn = `To go on from here: --dice ${rolls.length > 0 ? `${diceOf(rolls)},` : ""}ask`;
        if (answers.isInterrupted) throw new Stopped(`stopped. ${wayOn}`);
        throw badInput("missing-roll", `the input ended before the dice did. ${wayOn}`);
      }
    }
  } finally {
    answers.close();
  }
}

/** A later refusal must not cost the rolls that were typed. */
function withDice(error: unknown, entries: readonly DiceEntry[]): unknown {
  if (error instanceof Error) error.message += ` (so far: --dice ${entries.join(",")})`;
  return error;
}

function complain(text: string): void {
  say([{ text, tone: "yellow" }]);
}

async function answerTo(
  { label, figure, dice, lowest, highest, need }: RollRequest,
  answers: Answers,
  canUndo: boolean,
): Promise<DiceEntry | "undo" | undefined> {
  const who = figure === undefined ? "Roll" : `${figure} rolls`;
  stderr.write("\n");
  say([{ text: `${who} ${dice}: ${label}.${need ? ` ${need}.` : ""}`, tone: "bold" }]);
  for (;;) {
    const line = await answers.next(`${formatNumber(lowest)} to ${formatNumber(highest)} > `);
    const word = line?.trim().toLowerCase();
    if (word === undefined || word === "auto" || (word === "undo" && canUndo)) return word;
    if (word === "" || word === "roll") return "roll";
    const total = readNumber(word);
    if (total !== undefined) return total;
    complain(
      word === "undo" ? "There is nothing to undo." : `${quote(line)} is not a total. ${HOW}`,
    );
  }
}

/** Lines from a terminal or a pipe. They run out at the end of input, or at Ctrl-C. */
class Answers {
  isInterrupted = false;
  private readonly reader = createInterface({ input: process.stdin, terminal: false });
  private readonly lines = this.reader[Symbol.asyncIterator]();

  async next(prompt: string): Promise<string | undefined> {
    const interrupt = (): void => {
      this.isInterrupted = true;
      this.close();
    };
    process.once("SIGINT", interrupt);
    stderr.write(prompt);
    const { value } = await this.lines.next();
    process.off("SIGINT", interrupt);
    // A terminal has shown the answer itself.
    if (value === undefined || !process.stdin.isTTY) stderr.write(`${harmless(value ?? "")}\n`);
    return value;
  }

  close(): void {
    this.reader.close();
  }
}

import type { Block } from "../page/page.js";

/** A command as this user would type it. */
export function commandLine(words: string): string {
  return `${process.env.LOBBER_COMMAND ?? "lobber"} ${words}`;
}

/** Commands to try, each with what it does. */
export function tryNext(commands: readonly (readonly [words: string, does: string])[]): Block[] {
  const rows = commands.map(([words, does]) => [commandLine(words), does]);
  return [{ heading: "Try next" }, { rows, align: "l" }];
}

/** The line with which help and the demo open. */
export const FIRST_THROW = "throw 15yd -r gurps --skill 12 --foes 3";

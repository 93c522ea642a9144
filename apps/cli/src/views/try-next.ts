import type { Block } from "../page/page.js";

/** Commands to try, each with what it does, written as this user would type them. */
export function tryNext(commands: readonly (readonly [words: string, does: string])[]): Block[] {
  const lobber = process.env.LOBBER_COMMAND ?? "lobber";
  const rows = commands.map(([words, does]) => [`${lobber} ${words}`, does]);
  return [{ heading: "Try next" }, { rows, align: "l" }];
}

import { existsSync } from "node:fs";
import { quote, suggest } from "@lobber/core/files";
import { GAME_IDS } from "@lobber/games";
import { CommanderError, Option, Command as Parser } from "commander";
import { type Command, type Flag, SCENE_OPERAND } from "./commands/catalogue.js";
import { typed, usage } from "./errors.js";
import type { Flags } from "./flags.js";
import { warn } from "./terminal/streams.js";

/** npm keeps for itself any flag that does not follow `--`, and PowerShell drops that `--`. */
const IS_UNDER_NPM = process.env.npm_lifecycle_event === "start";
const NPM_HINT = IS_UNDER_NPM
  ? ". npm may keep flags for itself, so in place of npm start, type: node lobber ARGS"
  : "";

/** What looks like a length, though its unit may yet be missing or unknown. */
const LENGTH = /^[.,]?\d[\d.,]* ?[\p{L}'"′″’”]*\.?$/u;
const HELP: Flag = { name: "help", short: "h", about: "" };
/** These flags hold names, which must be in the same Unicode form as a scene's. */
const NAMING = [
  "set",
  "by",
  "at",
  "grenade",
  "thrower",
  "target",
  "with",
  "vary",
  "goal",
  "ask-for",
];

export interface Arguments {
  readonly operands: readonly string[];
  readonly flags: Flags;
}

/** Reads what follows a command's name. */
export function readArguments(command: Command, args: readonly string[]): Arguments {
  const parser = new Parser(command.name)
    .helpOption(false)
    .exitOverride()
    .configureOutput({ outputError() {} });
  const flags = [...command.flags, HELP];
  for (const flag of flags) parser.addOption(optionFor(flag, args));
  try {
    const { operands, unknown } = parser.parseOptions([...args]);
    if (unknown[0] !== undefined) throw unknownFlag(command, unknown[0]);
    const read = withRange(command, { operands, flags: parser.opts() });
    if (!read.flags.help) checkUsage(command, read);
    if (IS_UNDER_NPM) warnOfKeptFlags(command, args);
    return read;
  } catch (error) {
    // A value can be missing only after the last word.
    const last = flags.find((flag) => spellingsOf(flag).includes(args.at(-1) as string));
    throw error instanceof CommanderError && last ? missingValue(last) : error;
  }
}

/** A length in place of a scene is the same as `--range`, even if its unit is a word apart. A file of that name wins. */
function withRange({ operand }: Command, { operands, flags }: Arguments): Arguments {
  const range = operands.join(" ");
  if (operand !== SCENE_OPERAND || !LENGTH.test(range) || existsSync(range))
    return { operands, flags };
  if (flags.range !== undefined)
    throw usage(`the range is given twice: ${range} and ${flags.range}`);
  return { operands: [], flags: { ...flags, range } };
}

/** npm passes on in the environment each flag that it kept. */
function warnOfKeptFlags({ flags }: Command, args: readonly string[]): void {
  for (const { name } of flags) {
    const key = `npm_config_${name.replace(/^no-/, "").replaceAll("-", "_")}`;
    const isGiven = args.some((arg) => arg.startsWith(`--${name}`));
    const isNegated = process.env[key] === "";
    if (key in process.env && !isGiven && isNegated === name.startsWith("no-"))
      warn(`--${name} did not reach Lobber${NPM_HINT}`);
  }
}

function spellingsOf({ name, short }: Flag): string[] {
  return short ? [`-${short}`, `--${name}`] : [`--${name}`];
}

function optionFor(flag: Flag, args: readonly string[]): Option {
  const option = new Option(`${spellingsOf(flag).join(", ")}${flag.value ? " <value>" : ""}`);
  // --no-wait is a flag of its own, not the opposite of --wait.
  option.negate = false;
  if (!flag.value) return option;
  return option.argParser((given, before: string | string[] | undefined) => {
    // A value may start with a dash, as in --at -3,2, but another flag is not a value.
    if (/^--[a-z]|^-r$/.test(given) && !args.includes(`--${flag.name}=${given}`))
      throw missingValue(flag);
    const text = flag.short && !args.includes(given) ? given.replace(/^=/, "") : given;
    const value = NAMING.includes(flag.name) ? text.normalize("NFC") : text;
    if (flag.repeats) return [...(before ?? []), value];
    if (before !== undefined && before !== value)
      warn(
        `${typed(`--${flag.name}`, String(before))} is not used, since --${flag.name} is given again`,
      );
    return value;
  });
}

function missingValue({ name, about }: Flag): Error {
  return usage(`--${name} needs a value: ${about}`);
}

function unknownFlag({ name, flags }: Command, given: string): Error {
  const word = given.startsWith("--") ? given.replace(/=.*/s, "") : given.slice(0, 2);
  const names = flags.map((flag) => `--${flag.name}`);
  if ([...names, "--help"].includes(word)) return usage(`${word} takes no value`);
  return usage(`${name} has no flag ${word}. ${suggest(word, names)}`);
}

function checkUsage(command: Command, { operands, flags }: Arguments): void {
  const { name, operand = "" } = command;
  const form = `lobber ${name} ${operand}`.trim();
  const most = operand.endsWith("...") ? Infinity : Math.min(1, operand.length);
  if (operands.length > most) {
    const game = operands.map((word) => word.toLowerCase()).find((id) => GAME_IDS.includes(id));
    const isForFlag = game && command.flags.some(({ short }) => short === "r");
    const hint = NPM_HINT || (isForFlag ? `. Did you mean "-r ${game}"?` : "");
    throw usage(
      `${quote(isForFlag ? game : operands[most])} is one argument too many for: ${form}${hint}`,
    );
  }
  if (operands.length === 0 && /^[A-Z]/.test(operand))
    throw usage(`${operand === "ID" ? "give an id" : "name a file"}: ${form}`);
  const [first, second] = ["json", "csv", "markdown", "brief"].filter((key) => key in flags);
  if (second !== undefined && first !== "markdown")
    throw usage(`--${first} cannot go with --${second}`);
}

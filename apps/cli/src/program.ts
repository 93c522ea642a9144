import { quote, suggest } from "@lobber/core/internal";
import manifest from "../package.json" with { type: "json" };
import { COMMANDS, type Command, type Flag } from "./commands/catalogue.js";
import { usage } from "./errors.js";
import type { Flags } from "./flags.js";
import { show } from "./page/show.js";
import { stdout } from "./terminal/streams.js";
import { commandHelp, generalHelp } from "./views/help.js";

/** npm keeps for itself any flag that does not follow `--`, and passes on only its value. */
const NPM_HINT =
  process.env.npm_lifecycle_event === "start"
    ? ". With npm, flags must follow --, as in: npm start -- throw room -r frag"
    : "";

const HELP: Flag = { name: "help", short: "h", about: "" };
const NAMING = ["set", "by", "at", "grenade", "thrower", "target", "with"];

export async function runProgram([first = "--help", ...rest]: readonly string[]): Promise<void> {
  if (["--version", "-V", "-v"].includes(first)) return stdout.write(`${manifest.version}\n`);
  if (["--help", "-h", "help"].includes(first)) {
    const page = rest[0] === undefined ? generalHelp() : commandHelp(commandNamed(rest[0]));
    return show({}, undefined, () => page);
  }
  const command = commandNamed(first);
  const { operands, flags } = readArguments(command, rest);
  if ("help" in flags) return show({}, undefined, () => commandHelp(command));
  checkUsage(command, operands, flags);
  await (await command.load()).run(flags, ...operands);
}

function commandNamed(name: string): Command {
  const command = COMMANDS.find((known) => known.name === name.toLowerCase());
  if (command) return command;
  const names = COMMANDS.map((known) => known.name);
  const cause = name.startsWith("-")
    ? `the command comes first, before ${name}`
    : `there is no command ${quote(name)}`;
  throw usage(`${cause}. ${suggest(name, names)}`);
}

function readArguments(command: Command, args: string[]): { operands: string[]; flags: Flags } {
  const operands: string[] = [];
  const flags: Record<string, unknown> = {};
  for (let arg = args.shift(); arg !== undefined; arg = args.shift()) {
    if (arg === "--") operands.push(...args.splice(0));
    else if (arg === "-" || !arg.startsWith("-")) operands.push(arg);
    else {
      const cut = arg.startsWith("--") ? `${arg}=`.indexOf("=") : 2;
      const word = arg.slice(0, cut);
      const flag = flagNamed(command, word);
      const attached = cut < arg.length ? arg.slice(cut).replace(/^=/, "") : undefined;
      if (!flag.value && attached !== undefined) throw usage(`${word} takes no value`);
      // A value may start with a dash, as in --at -3,2, but another flag is not a value.
      const isFlagNext = /^--[a-z]|^-r$/.test(args[0] ?? "");
      const value = flag.value ? (attached ?? (isFlagNext ? undefined : args.shift())) : true;
      if (value === undefined) throw usage(`${word} needs a value: ${flag.about}`);
      const key = flag.name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
      // Names in a scene are read in this form too.
      const given = NAMING.includes(key) ? String(value).normalize("NFC") : value;
      flags[key] = flag.repeats ? [...((flags[key] ?? []) as string[]), given] : given;
    }
  }
  return { operands, flags };
}

function flagNamed(command: Command, word: string): Flag {
  const flag = [...command.flags, HELP].find(
    ({ name, short }) => word === `--${name}` || (short && word === `-${short}`),
  );
  if (flag) return flag;
  const names = command.flags.map(({ name }) => `--${name}`);
  throw usage(`${command.name} has no flag ${word}. ${suggest(word, names)}`);
}

function checkUsage({ name, operand = "" }: Command, given: readonly string[], flags: Flags): void {
  const form = `lobber ${name} ${operand}`.trim();
  const most = operand.endsWith("...") ? Infinity : Math.min(1, operand.length);
  if (given.length > most)
    throw usage(`${quote(given[most])} is one argument too many for: ${form}${NPM_HINT}`);
  if (given.length === 0 && /^[A-Z]/.test(operand)) throw usage(`name a file: ${form}`);
  if (flags.json && (flags.markdown || flags.brief))
    throw usage(`--json cannot go with ${flags.markdown ? "--markdown" : "--brief"}`);
}
